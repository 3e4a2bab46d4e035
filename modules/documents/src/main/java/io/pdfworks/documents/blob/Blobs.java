package io.pdfworks.documents.blob;

import com.google.crypto.tink.subtle.AesGcmHkdfStreaming;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.AwsSettings;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.MasterKey;
import io.pdfworks.platform.Secrets;
import io.pdfworks.platform.SettingException;
import io.pdfworks.platform.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.security.GeneralSecurityException;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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

  /** Blobs from before S3 was set are still read from the folder. */
  private final List<BlobStore> stores;

  private final BlobStore usual;
  private final @Nullable BlobStore european;
  private final MasterKey masterKey;

  public Blobs(Settings settings, MasterKey masterKey) throws IOException {
    var folder = new BlobFolder(settings.dataDir());
    this.usual = settings.s3() == null ? folder : new BlobBucket(settings.s3(), settings.dataDir());
    this.european =
        settings.euS3() == null ? null : new BlobBucket(settings.euS3(), settings.dataDir());
    if (european != null && european.bucket().equals(usual.bucket())) {
      throw new SettingException(
          AwsSettings.EU_BUCKET, "must differ from " + AwsSettings.BUCKET + ".");
    }
    this.stores =
        Stream.concat(Stream.of(folder, usual), Stream.ofNullable(european)).distinct().toList();
    this.masterKey = masterKey;
  }

  public BlobWriter create(boolean inEu) throws IOException {
    String storageKey = IdKind.newUuid().toString();
    byte[] key = Secrets.randomBytes(KEY_BYTES);
    byte[] wrappedKey = masterKey.seal(key, purpose(storageKey));
    return new BlobWriter(storeFor(inEu), storageKey, cipher(key), wrappedKey, masterKey.id());
  }

  public InputStream openCiphertext(String bucket, String storageKey) throws IOException {
    return Channels.newInputStream(storeOf(bucket).open(storageKey));
  }

  /** Takes the place of any with that key, and gives its bucket. */
  public String putCiphertext(String storageKey, boolean inEu, InputStream content)
      throws IOException {
    BlobStore store = storeFor(inEu);
    store.delete(storageKey);
    BlobStore.Upload upload = store.create(storageKey);
    try {
      content.transferTo(upload);
      upload.close();
    } catch (IOException e) {
      upload.discard();
      throw e;
    }
    return store.bucket();
  }

  public BlobReader open(StoredBlob blob) throws IOException {
    byte[] key = masterKey.open(blob.wrappedDataKey(), purpose(blob.storageKey()));
    return new BlobReader(
        storeOf(blob.storageBucket()).open(blob.storageKey()), blob.storageKey(), cipher(key));
  }

  /** One that will not go is unreadable without its key, and the sweep tries again. */
  public void delete(StoredBlob blob) {
    try {
      storeOf(blob.storageBucket()).delete(blob.storageKey());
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
    return usual.isUsable();
  }

  @Override
  public void close() {
    stores.forEach(BlobStore::close);
  }

  private BlobStore storeFor(boolean inEu) {
    if (!inEu) {
      return usual;
    }
    if (european == null) {
      throw new ApiException(
          ErrorCode.UNAVAILABLE,
          "A workspace keeps its files in the EU, and this server has no bucket there ("
              + AwsSettings.EU_BUCKET
              + "). Tell its operator.");
    }
    return european;
  }

  private BlobStore storeOf(String bucket) throws IOException {
    return stores.stream()
        .filter(store -> store.bucket().equals(bucket))
        .findFirst()
        .orElseThrow(
            () -> new IOException("A blob lies in " + bucket + ", which no setting names"));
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
