package io.pdfworks.documents.blob;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.pdfworks.engine.Source;
import io.pdfworks.platform.KeyFile;
import io.pdfworks.platform.Secrets;
import io.pdfworks.platform.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlobsTest {
  /** A segment holds 16 bytes less than its size, and the first a header of 40 as well. */
  private static final int FIRST_SEGMENT = Blobs.SEGMENT_BYTES - 16 - 40;

  @TempDir Path data;
  private Blobs blobs;

  @BeforeEach
  void openFolder() throws Exception {
    Settings settings = Settings.from(Map.of(Settings.DATA_DIR, data.toString())::get);
    blobs = new Blobs(settings, new KeyFile(settings).open());
  }

  @ParameterizedTest
  @ValueSource(
      ints = {
        1,
        FIRST_SEGMENT - 1,
        FIRST_SEGMENT,
        FIRST_SEGMENT + 1,
        FIRST_SEGMENT + Blobs.SEGMENT_BYTES - 16,
        17_500_000
      })
  void anyStretchReadsBackInAnyOrder(int size) throws IOException {
    var random = new Random(size);
    byte[] content = new byte[size];
    random.nextBytes(content);

    try (BlobReader blob = blobs.open(store(content))) {
      Source source = new SegmentCache().source("file", size, blob);
      for (int i = 0; i < 1000; i++) {
        int count = 1 + random.nextInt(Math.min(size, i % 20 == 0 ? 200_000 : 4096));
        int position = i % 7 == 0 ? size - count : random.nextInt(size - count + 1);
        byte[] read = new byte[count + 3];
        source.read(position, read, 3, count);

        assertThat(Arrays.mismatch(read, 3, count + 3, content, position, position + count))
            .isEqualTo(-1);
      }
    }
  }

  @Test
  void theDiskHoldsOnlyCiphertextAndItsChecksumIsKnown() throws IOException {
    StoredBlob blob = store("confidential ".repeat(5000).getBytes(UTF_8));
    byte[] onDisk = Files.readAllBytes(fileOf(blob));

    assertThat(new String(onDisk, ISO_8859_1)).doesNotContain("confidential");
    assertThat(blob.sizeBytes()).isEqualTo(onDisk.length);
    assertThat(blob.checksumSha256())
        .isEqualTo(HexFormat.of().formatHex(Secrets.sha256().digest(onDisk)));
  }

  @Test
  void aChangedByteFailsTheRead() throws IOException {
    StoredBlob blob = store(new byte[100_000]);
    byte[] onDisk = Files.readAllBytes(fileOf(blob));
    onDisk[50_000] ^= 1;
    Files.write(fileOf(blob), onDisk);

    assertThatIOException().isThrownBy(() -> readAll(blob, 100_000));
  }

  @Test
  void aFileCutAtASegmentsEndFailsTheRead() throws IOException {
    StoredBlob blob = store(new byte[100_000]);
    Files.write(
        fileOf(blob), Arrays.copyOf(Files.readAllBytes(fileOf(blob)), 2 * Blobs.SEGMENT_BYTES));

    assertThatIOException().isThrownBy(() -> readAll(blob, 100_000));
  }

  @Test
  void oneBlobsKeyDoesNotOpenAnother() throws IOException {
    StoredBlob mine = store(new byte[10]);
    Files.copy(fileOf(store(new byte[10])), fileOf(mine), StandardCopyOption.REPLACE_EXISTING);

    assertThatIOException().isThrownBy(() -> readAll(mine, 10));
  }

  private StoredBlob store(byte[] content) throws IOException {
    BlobWriter writer = blobs.create(false);
    writer.write(content, 0, content.length);
    return writer.finish();
  }

  private void readAll(StoredBlob blob, int size) throws IOException {
    try (BlobReader reader = blobs.open(blob)) {
      reader.read(0, new byte[size], 0, size);
    }
  }

  private Path fileOf(StoredBlob blob) {
    return data.resolve("blobs").resolve(blob.storageKey());
  }
}
