package io.pdfworks.engine.image.fax;

import static io.pdfworks.engine.image.Rasters.BUDGET;
import static io.pdfworks.engine.image.Rasters.assertUnreadable;
import static io.pdfworks.engine.image.Rasters.samplesOf;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.image.ImageIo;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.Rasters;
import io.pdfworks.engine.image.Samples;
import io.pdfworks.engine.image.UnreadableImageException.Reason;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.plugins.tiff.BaselineTIFFTagSet;
import javax.imageio.plugins.tiff.TIFFDirectory;
import javax.imageio.plugins.tiff.TIFFField;
import javax.imageio.plugins.tiff.TIFFTag;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class FaxTest {
  private static final BaselineTIFFTagSet TAGS = BaselineTIFFTagSet.getInstance();

  enum Coding {
    ALIGNED_RUNS("CCITT RLE", 0, 0, true),
    RUNS("CCITT T.4", 0, 0, false),
    RUNS_WITH_FILL("CCITT T.4", 4, 0, true),
    MIXED("CCITT T.4", 1, 1, false),
    MIXED_WITH_FILL("CCITT T.4", 5, 1, true),
    GROUP_4("CCITT T.6", 0, -1, false);

    final String tiffName;
    final int tiffOptions;
    final int k;
    final boolean byteAligned;

    Coding(String tiffName, int tiffOptions, int k, boolean byteAligned) {
      this.tiffName = tiffName;
      this.tiffOptions = tiffOptions;
      this.k = k;
      this.byteAligned = byteAligned;
    }

    FaxSettings settings(int columns, int rows) {
      return new FaxSettings(k, columns, rows, byteAligned, false);
    }
  }

  @Property(seed = "1", tries = 150)
  void readsWhatImageIoWrites(@ForAll long seed, @ForAll Coding coding, @ForAll boolean rowsKnown)
      throws IOException {
    Raster scan = scan(new Random(seed));

    Raster decoded =
        Fax.decode(
            strip(scan, coding),
            coding.settings(scan.width(), rowsKnown ? scan.height() : 0),
            BUDGET);

    assertThat(samplesOf(decoded)).isEqualTo(samplesOf(scan));
  }

  @Property(seed = "2", tries = 100)
  void imageIoReadsWhatWeWrite(@ForAll long seed) throws IOException {
    Raster scan = scan(new Random(seed));

    assertThat(ImageIo.read(tiff(scan, Fax.encodeG4(scan).data()))).isEqualTo(samplesOf(scan));
  }

  @Test
  void everyLengthOfRunHasTheStandardsCode() throws IOException {
    Raster scan = BUDGET.raster(2800, 2 * 128, 1, 1);
    for (int i = 0; i < 128; i++) {
      int length = i < 64 ? i : (i - 64) * 43;
      paintWhite(scan, 2 * i, 0, length);
      paintWhite(scan, 2 * i + 1, length, scan.width());
    }

    Raster decoded = Fax.decode(strip(scan, Coding.RUNS), Coding.RUNS.settings(2800, 256), BUDGET);

    assertThat(decoded.samples()).isEqualTo(scan.samples());
  }

  @Test
  void blackIsOneGivesTheOppositeSamples() {
    byte[] data = Fax.encodeG4(new Raster(8, 1, 1, 1, new byte[] {0x0f})).data();

    assertThat(Fax.decode(data, new FaxSettings(-1, 8, 1, false, true), BUDGET).samples())
        .containsExactly(0xf0);
  }

  @Test
  void aLineLostInTransmissionRepeatsTheOneAbove() throws IOException {
    Raster scan = BUDGET.raster(64, 30, 1, 1);
    IntStream.range(0, 30).forEach(y -> paintWhite(scan, y, 9, 40));
    byte[] data = strip(scan, Coding.RUNS_WITH_FILL);
    // The first row's codes are three bytes after its mark; these are the second row's.
    int second = IntStream.range(3, 20).filter(i -> data[i] == 1).findFirst().orElseThrow() + 1;
    data[second] = 0;
    data[second + 1] = -1;

    assertThat(Fax.decode(data, Coding.RUNS_WITH_FILL.settings(64, 30), BUDGET).samples())
        .isEqualTo(scan.samples());
  }

  @Property(seed = "3", tries = 20)
  void dataThatIsCutOffIsRefused(@ForAll Coding coding) throws IOException {
    byte[] data = strip(Rasters.noise(new Random(1), 64, 20, 1, 1), coding);

    assertUnreadable(
        () -> Fax.decode(Arrays.copyOf(data, data.length / 2), coding.settings(64, 20), BUDGET),
        Reason.CORRUPT,
        "cut off");
  }

  @Test
  void aSizePastTheLimitIsRefused() {
    assertUnreadable(
        () -> Fax.decode(new byte[] {-1}, Coding.GROUP_4.settings(100_000, 100_000), BUDGET),
        Reason.TOO_LARGE,
        "250 megapixels");
  }

  @Property(seed = "4", tries = 300)
  void garbledDataGivesPixelsOrARefusal(@ForAll long seed, @ForAll Coding coding)
      throws IOException {
    Random random = new Random(seed);
    byte[] data = Rasters.garbled(strip(Rasters.noise(random, 40, 12, 1, 1), coding), random);

    Rasters.assertWholeOrUnreadable(() ->
        Fax.decode(data, coding.settings(38 + random.nextInt(4), 12 * random.nextInt(2)), BUDGET));
  }

  /** Runs short and long, which drift from row to row as the edges of letters do. */
  private static Raster scan(Random random) {
    int width = 16 + random.nextInt(random.nextBoolean() ? 100 : 6000);
    Raster scan = BUDGET.raster(width, 1 + random.nextInt(12), 1, 1);
    for (int run = random.nextInt(30); run > 0; run--) {
      int from = random.nextInt(width) - 4;
      int length = random.nextInt(random.nextInt(8) == 0 ? width : 20);
      for (int y = random.nextInt(scan.height()); y < scan.height() && random.nextInt(6) > 0; y++) {
        from += random.nextInt(9) - 4;
        paintWhite(scan, y, Math.max(0, from), Math.min(from + length, width));
      }
    }
    if (random.nextBoolean()) {
      Samples.invert(scan);
    }
    return scan;
  }

  private static void paintWhite(Raster scan, int y, int from, int to) {
    for (int x = from; x < to; x++) {
      scan.samples()[y * scan.rowBytes() + x / 8] |= (byte) (0x80 >> (x % 8));
    }
  }

  private static byte[] strip(Raster scan, Coding coding) throws IOException {
    byte[] tiff =
        ImageIo.write(
            scan,
            "tiff",
            param -> param.setCompressionType(coding.tiffName),
            metadata -> {
              TIFFDirectory fields = TIFFDirectory.createFromMetadata(metadata);
              fields.addTIFFField(new TIFFField(TAGS.getTag("RowsPerStrip"), scan.height()));
              fields.addTIFFField(
                  new TIFFField(
                      TAGS.getTag("T4Options"),
                      TIFFTag.TIFF_LONG,
                      1,
                      new long[] {coding.tiffOptions}));
              String format = metadata.getNativeMetadataFormatName();
              metadata.setFromTree(format, fields.getAsMetadata().getAsTree(format));
            });
    TIFFDirectory fields =
        TIFFDirectory.createFromMetadata(ImageIo.reader(tiff).getImageMetadata(0));
    int start = fields.getTIFFField(BaselineTIFFTagSet.TAG_STRIP_OFFSETS).getAsInt(0);
    return Arrays.copyOfRange(
        tiff,
        start,
        start + fields.getTIFFField(BaselineTIFFTagSet.TAG_STRIP_BYTE_COUNTS).getAsInt(0));
  }

  private static byte[] tiff(Raster scan, byte[] group4) {
    int[][] fields = {
      {256, scan.width()},
      {257, scan.height()},
      {259, 4},
      {262, 0},
      {273, 128},
      {279, group4.length}
    };
    ByteBuffer file = ByteBuffer.allocate(128 + group4.length);
    file.putInt(0x4d4d002a).putInt(8).putShort((short) fields.length);
    for (int[] field : fields) {
      file.putShort((short) field[0]).putShort((short) 3).putInt(1).putInt(field[1] << 16);
    }
    return file.put(128, group4).array();
  }
}
