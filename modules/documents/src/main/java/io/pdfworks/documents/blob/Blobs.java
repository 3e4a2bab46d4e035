package io.pdfworks.documents.blob;

import com.google.crypto.tink.subtle.AesGcmHkdfStreaming;
import io.pdfworks.platform.AwsSettings;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.MasterKey;
import io.pdfworks.platform.Secrets;
import io.pdfworks.platform.Settings;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Gatherers;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Encrypts each blob under a key of its own, in segments that can be read in any order. */
@Component
public class Blobs implements AutoCloseable {
  /** Says which of some storage keys a row still has. */
  public interface Register {
    Set<String> known(List<String> storageKeys);
  }

  /**
   * A parser's small read costs one segment's decryption, and a large one a call for each segment.
   * Part of the format: stored blobs cannot be read with another size.
   */
  static final int SEGMENT_BYTES = 32 * 1024;

  private static final int KEY_BYTES = 32;

  private static final Logger log = LoggerFactory.getLogger(Blobs.class);

  /** New blobs go to the last. Those from before S3 was set are still read from the folder. */
  private final List<BlobStore> stores;

  private final MasterKey masterKey;

  Blobs(Settings settings, MasterKey masterKey) throws IOException {
    var folder = new BlobFolder(settings.dataDir());
    this.stores =
        settings.s3() == null
            ? List.of(folder)
            : List.of(folder, new BlobBucket(settings.s3(), settings.dataDir()));
    this.masterKey = masterKey;
  }

  public BlobWriter create() throws IOException {
    String storageKey = IdKind.newUuid().toString();
    byte[] key = Secrets.randomBytes(KEY_BYTES);
    byte[] wrappedKey = masterKey.seal(key, purpose(storageKey));
    return new BlobWriter(stores.getLast(), storageKey, cipher(key), wrappedKey, masterKey.id());
  }

  public BlobReader open(StoredBlob blob) throws IOException {
    byte[] key = masterKey.open(blob.wrappedDataKey(), purpose(blob.storageKey()));
    return new BlobReader(storeOf(blob).open(blob.storageKey()), blob.storageKey(), cipher(key));
  }

  /** One that will not go is unreadable without its key, and the sweep tries again. */
  public void delete(StoredBlob blob) {
    try {
      storeOf(blob).delete(blob.storageKey());
    } catch (IOException e) {
      log.warn("Could not delete blob {}: {}", blob.storageKey(), e.toString());
    }
  }

  /** Deletes the files that have no row, and the uploads that never ended. */
  public void sweep(Instant before, Register register) throws IOException {
    for (BlobStore store : stores) {
      for (List<String> keys :
          store.writtenBefore(before).stream().gather(Gatherers.windowFixed(200)).toList()) {
        Set<String> known = register.known(keys);
        for (String key : keys) {
          if (!known.contains(key)) {
            store.delete(key);
          }
        }
      }
      store.abortUploadsBegunBefore(before);
    }
  }

  public boolean canStore() {
    return stores.getLast().isUsable();
  }

  @Override
  public void close() {
    if (stores.getLast() instanceof BlobBucket bucket) {
      bucket.close();
    }
  }

  private BlobStore storeOf(StoredBlob blob) throws IOException {
    return stores.stream()
        .filter(store -> store.bucket().equals(blob.storageBucket()))
        .findFirst()
        .orElseThrow(() ->
            new IOException(
                "A blob lies in "
                    + blob.storageBucket()
                    + ", which "
                    + AwsSettings.BUCKET
                    + " no longer names"));
  }

  private static String purpose(String storageKey) {
    return "blob key " + storageKey;
  }

  private static AesGcmHkdfStreaming cipher(byte[] key) {
    try {
      return new AesGcmHkdfStreaming(key, "HmacSha256", KEY_BYTES, SEGMENT_BYTES, 0);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("Every JDK has AES-256-GCM", e);
    }
  }
}
