package io.pdfworks.documents.blob;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.crypto.tink.StreamingAead;
import io.pdfworks.platform.Secrets;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.commons.io.output.CountingOutputStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One blob on its way to its store. */
public final class BlobWriter {
  private static final int WRITE_BUFFER_BYTES = 4 * Blobs.SEGMENT_BYTES;

  private static final Logger log = LoggerFactory.getLogger(BlobWriter.class);

  private final String bucket;
  private final String storageKey;
  private final byte[] wrappedKey;
  private final String masterKeyId;
  private final MessageDigest checksum = Secrets.sha256();
  private final BlobStore.Upload upload;
  private final CountingOutputStream ciphertext;
  private final OutputStream plaintext;

  BlobWriter(
      BlobStore store,
      String storageKey,
      StreamingAead cipher,
      byte[] wrappedKey,
      String masterKeyId)
      throws IOException {
    this.bucket = store.bucket();
    this.storageKey = storageKey;
    this.wrappedKey = wrappedKey;
    this.masterKeyId = masterKeyId;
    this.upload = store.create(storageKey);
    this.ciphertext =
        new CountingOutputStream(
            new BufferedOutputStream(new DigestOutputStream(upload, checksum), WRITE_BUFFER_BYTES));
    try {
      this.plaintext =
          cipher.newEncryptingStream(
              CloseShieldOutputStream.wrap(ciphertext), storageKey.getBytes(UTF_8));
    } catch (GeneralSecurityException e) {
      discard();
      throw new IOException("Cannot encrypt blob " + storageKey, e);
    }
  }

  public void write(byte[] bytes, int offset, int count) throws IOException {
    plaintext.write(bytes, offset, count);
  }

  /** Once this returns, the blob survives a power cut. */
  public StoredBlob finish() throws IOException {
    plaintext.close();
    ciphertext.flush(); // By itself, since closing would store the file even if this failed.
    upload.close();
    String sha256 = HexFormat.of().formatHex(checksum.digest());
    return new StoredBlob(
        storageKey, bucket, wrappedKey, masterKeyId, ciphertext.getByteCount(), sha256);
  }

  /** What will not go is left to the sweep. */
  public void discard() {
    try {
      upload.discard();
    } catch (IOException e) {
      log.warn("Could not discard blob {}: {}", storageKey, e.toString());
    }
  }
}
