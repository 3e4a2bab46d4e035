package io.pdfworks.documents;

import static java.util.Objects.requireNonNull;

import io.pdfworks.documents.blob.BlobWriter;
import io.pdfworks.documents.blob.Blobs;
import io.pdfworks.documents.blob.StoredBlob;
import io.pdfworks.documents.store.NewDocument;
import io.pdfworks.engine.Sink;
import io.pdfworks.platform.Secrets;
import java.io.Closeable;
import java.io.IOException;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/**
 * A file that is being encrypted and is no document yet. Closing it deletes it, unless {@link
 * Documents#keep} has taken it. Until then its key is in memory only, so a crash leaves nothing
 * readable.
 */
public final class Draft implements Sink, Closeable {
  private final MessageDigest digest = Secrets.sha256();
  private @Nullable BlobWriter writer;
  private @Nullable NewDocument finished;
  private final Blobs blobs;
  private long size;
  private boolean kept;

  Draft(Blobs blobs, boolean inEu) throws IOException {
    this.writer = blobs.create(inEu);
    this.blobs = blobs;
  }

  @Override
  public void write(byte[] bytes, int offset, int count) throws IOException {
    requireNonNull(writer, "finished").write(bytes, offset, count);
    digest.update(bytes, offset, count);
    size += count;
  }

  /** Syncs the file. This is slow, so call it outside the transaction that keeps the draft. */
  public void finish(String filename, String mediaType, @Nullable Integer pageCount)
      throws IOException {
    StoredBlob blob = requireNonNull(writer, "finished").finish();
    writer = null; // lets its buffers go: a call may bring a thousand drafts
    String sha256 = HexFormat.of().formatHex(digest.digest());
    finished = new NewDocument(Filenames.clean(filename), mediaType, pageCount, size, sha256, blob);
  }

  /** Once it is finished. */
  public String sha256() {
    return finished().sha256();
  }

  public long size() {
    return size;
  }

  NewDocument finished() {
    return requireNonNull(finished, "not finished");
  }

  void markKept() {
    kept = true;
  }

  @Override
  public void close() throws IOException {
    if (writer != null) {
      writer.discard();
    } else if (!kept) {
      blobs.delete(finished().blob());
    }
  }
}
