package io.pdfworks.documents;

import io.pdfworks.documents.blob.Blobs;
import io.pdfworks.platform.MasterKey;
import io.pdfworks.platform.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.util.Optional;

/** Blobs as they are stored, for backups, which run without the rest of the server. */
public final class Ciphertexts implements AutoCloseable {
  private final Blobs blobs;

  public Ciphertexts(Settings settings, MasterKey masterKey) throws IOException {
    blobs = new Blobs(settings, masterKey);
  }

  /** Nothing if the store no longer has it. */
  public Optional<InputStream> open(String bucket, String storageKey) throws IOException {
    try {
      return Optional.of(blobs.openCiphertext(bucket, storageKey));
    } catch (NoSuchFileException _) {
      return Optional.empty();
    }
  }

  /** Stores it where new blobs go, and gives that bucket. */
  public String put(String storageKey, boolean inEu, InputStream content) throws IOException {
    return blobs.putCiphertext(storageKey, inEu, content);
  }

  @Override
  public void close() {
    blobs.close();
  }
}
