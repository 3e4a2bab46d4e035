package io.pdfworks.documents.blob;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.pdfworks.platform.AwsSettings;
import io.pdfworks.platform.KeyFile;
import io.pdfworks.platform.MasterKey;
import io.pdfworks.platform.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.gaul.s3proxy.S3Proxy;
import org.gaul.s3proxy.auth.AuthenticationType;
import org.gaul.s3proxy.nio2blob.TransientNio2BlobStore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.services.s3.S3Client;

/**
 * What every store does. The bucket is S3Proxy's, a real server on loopback that checks signatures.
 */
class BlobStoreTest {
  private static final Instant LATER = Instant.parse("3000-01-01T00:00:00Z");
  private static final int SEVERAL_PARTS = 2 * BlobBucket.PART_BYTES + 1;

  @TempDir Path data;

  abstract static class Contract {
    BlobStore store;

    @ParameterizedTest
    @ValueSource(ints = {1, BlobBucket.PART_BYTES, SEVERAL_PARTS})
    void whatIsOpenOutlastsItsDeletion(int size) throws IOException {
      byte[] content = new byte[size];
      new Random(size).nextBytes(content);
      try (OutputStream upload = store.create("a")) {
        upload.write(content);
      }

      try (FileChannel file = store.open("a")) {
        store.delete("a");
        assertThat(Arrays.mismatch(Channels.newInputStream(file).readAllBytes(), content))
            .isEqualTo(-1);
      }

      store.delete("a");
      assertThatIOException().isThrownBy(() -> store.open("a"));
    }

    @Test
    void aDiscardedUploadLeavesNothing() throws IOException {
      BlobStore.Upload upload = store.create("a");
      upload.write(new byte[SEVERAL_PARTS]);

      upload.discard();

      assertThat(store.writtenBefore(LATER)).isEmpty();
    }

    @Test
    void filesAreListedByTheirAge() throws IOException {
      try (OutputStream upload = store.create("a")) {
        upload.write(7);
      }

      assertThat(store.isUsable()).isTrue();
      assertThat(store.writtenBefore(LATER)).containsExactly("a");
      assertThat(store.writtenBefore(Instant.now().minus(Duration.ofHours(1)))).isEmpty();
    }
  }

  @Nested
  class OnDisk extends Contract {
    @BeforeEach
    void open() throws IOException {
      store = new BlobFolder(data);
    }
  }

  @Nested
  class InS3 extends Contract {
    private S3Proxy server;
    private S3Client observer;
    private Settings settings;

    @BeforeEach
    void start() throws Exception {
      server =
          S3Proxy.builder()
              .blobStore(new TransientNio2BlobStore())
              .endpoint(URI.create("http://127.0.0.1:0"))
              .awsAuthentication(AuthenticationType.AWS_V4, "id", "secret")
              .stopTimeout(0)
              .build();
      server.start();
      settings =
          Settings.from(
              Map.of(
                      Settings.DATA_DIR,
                      data.toString(),
                      AwsSettings.BUCKET,
                      "files",
                      "PDFWORKS_S3_URL",
                      "http://127.0.0.1:" + server.getPort(),
                      "PDFWORKS_AWS_REGION",
                      "us-east-1",
                      "PDFWORKS_AWS_ACCESS_KEY_ID",
                      "id",
                      "PDFWORKS_AWS_SECRET_ACCESS_KEY",
                      "secret")
                  ::get);
      observer = settings.s3().configure(S3Client.builder()).forcePathStyle(true).build();
      observer.createBucket(request -> request.bucket("files"));
      store = new BlobBucket(settings.s3(), data);
    }

    @AfterEach
    void stop() throws Exception {
      observer.close();
      store.close();
      server.stop();
    }

    @Test
    void theSweepTakesOrphansAndBrokenOffUploadsAndKeepsWhatHasARow() throws Exception {
      try (var blobs = new Blobs(settings, new KeyFile(settings).open())) {
        StoredBlob kept = blobs.create(false).finish();
        blobs.create(false).finish();
        blobs.create(false).write(new byte[SEVERAL_PARTS], 0, SEVERAL_PARTS);
        assertThat(uploadsUnderWay()).isOne();

        blobs.sweep(LATER, _ -> Set.of(kept.storageKey()));

        assertThat(store.writtenBefore(LATER)).containsExactly(kept.storageKey());
        assertThat(uploadsUnderWay()).isZero();
        assertThat(data.resolve("spool")).isEmptyDirectory();
      }
    }

    @Test
    void blobsFromBeforeTheBucketAreStillRead() throws Exception {
      MasterKey key = new KeyFile(settings).open();
      try (var before =
              new Blobs(Settings.from(Map.of(Settings.DATA_DIR, data.toString())::get), key);
          var now = new Blobs(settings, key)) {
        for (Blobs writer : List.of(before, now)) {
          BlobWriter blob = writer.create(false);
          blob.write(new byte[] {4, 2}, 0, 2);
          try (InputStream read = now.open(blob.finish()).fromStart()) {
            assertThat(read).hasBinaryContent(new byte[] {4, 2});
          }
        }
        assertThat(store.writtenBefore(LATER)).hasSize(1);
      }
    }

    @Test
    void aServerThatIsAwayIsAFaultOfStorage() throws Exception {
      server.stop();

      assertThat(store.isUsable()).isFalse();
      assertThatIOException().isThrownBy(() -> store.create("a").close());
      assertThatIOException().isThrownBy(() -> store.open("a"));
    }

    private int uploadsUnderWay() {
      return observer.listMultipartUploads(request -> request.bucket("files")).uploads().size();
    }
  }
}
