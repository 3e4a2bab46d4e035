package io.pdfworks.engine.image.jbig2;

import static io.pdfworks.engine.image.Rasters.BUDGET;
import static io.pdfworks.engine.image.Rasters.assertUnreadable;
import static io.pdfworks.engine.image.jbig2.StandardExample.ARITHMETIC_PAGE;
import static io.pdfworks.engine.image.jbig2.StandardExample.GLOBALS;
import static io.pdfworks.engine.image.jbig2.StandardExample.HUFFMAN_PAGE;
import static io.pdfworks.engine.image.jbig2.StandardExample.REFINED_PAGE;
import static io.pdfworks.engine.image.jbig2.StandardExample.bytes;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.Rasters;
import io.pdfworks.engine.image.Samples;
import io.pdfworks.engine.image.UnreadableImageException.Reason;
import io.pdfworks.engine.image.fax.Fax;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class Jbig2Test {
  private static final String PAGE =
      "0000000030000100000013 00000008000000020000000000000000000000";
  private static final String WORD =
      """
      .####....####...####....####....####.
      #....#.......#..#...#.......#..#....#
      #........#####..#...#...#####..#.....
      #.......#....#..#...#..#....#..#.....
      #....#..#....#..####...#....#..#....#
      .####....#####..#.......#####...####.
      ................#....................
      ................#....................
      """;

  @Test
  void huffmanCodedSymbolsSpellTheStandardsWord() {
    assertThat(drawing(Jbig2.decode(HUFFMAN_PAGE, GLOBALS, 64, 56, BUDGET), 4, 1, 37, 8))
        .isEqualTo(WORD);
  }

  @Test
  void bothCodingsGiveOnePageOfTextFrameAndHalftone() {
    Raster page = Jbig2.decode(ARITHMETIC_PAGE, GLOBALS, 64, 56, BUDGET);

    assertThat(page.samples())
        .isEqualTo(Jbig2.decode(HUFFMAN_PAGE, GLOBALS, 64, 56, BUDGET).samples());
    assertThat(drawing(page, 3, 12, 4, 2)).isEqualTo(".###\n.##.\n");
    assertThat(drawing(page, 44, 47, 4, 4)).as("the darkest pattern").doesNotContain(".");
  }

  @Test
  void refinedAndAggregatedSymbolsSpellItToo() {
    assertThat(drawing(Jbig2.decode(REFINED_PAGE, new byte[0], 37, 8, BUDGET), 0, 0, 37, 8))
        .isEqualTo(WORD);
  }

  @Test
  void aRegionOfUnknownLengthEndsAtItsMark() {
    byte[] fax = Fax.encodeG4(new Raster(8, 2, 1, 1, new byte[] {0x3c, 0x7e})).data();
    String region =
        "00000001260001ffffffff 00000008 000000ff 00000000 00000000 00 01"
            + HexFormat.of().formatHex(fax)
            + "0000 00000002";

    assertThat(drawing(Jbig2.decode(bytes(PAGE + region), new byte[0], 8, 2, BUDGET), 0, 0, 8, 2))
        .isEqualTo("##....##\n#......#\n");
  }

  @Test
  void aFilesOwnTableIsRead() {
    // Table B.1 as the standard spells it out, then 5, 16 + 3 and 65,808 + 1 in its codes.
    byte[] data = bytes("42 00000000 00010110 4923 8180  2c07 c000000040");
    Input in = new Input(data, 0, data.length);
    CodeTable table = CodeTable.read(in);
    in.align();
    NumberReader numbers = table.on(in);

    assertThat(List.of(numbers.next(), numbers.next(), numbers.next()))
        .containsExactly(5, 19, 65_809);
  }

  @Test
  void dataThatIsCutOffIsRefused() {
    byte[] cut = Arrays.copyOf(ARITHMETIC_PAGE, ARITHMETIC_PAGE.length - 9);

    assertUnreadable(() -> Jbig2.decode(cut, GLOBALS, 64, 56, BUDGET), Reason.CORRUPT, "cut off");
  }

  @Test
  void textWithoutItsSymbolsIsRefused() {
    assertUnreadable(
        () -> Jbig2.decode(ARITHMETIC_PAGE, new byte[0], 64, 56, BUDGET),
        Reason.CORRUPT,
        "damaged");
  }

  @Test
  void aSmallPageCannotAskForAHugeRegion() {
    byte[] data =
        bytes(PAGE + "0000000126000100000016 00010000 00010000 00000000 00000000 00 06 02ff ffac");

    assertUnreadable(
        () -> Jbig2.decode(data, new byte[0], 8, 2, BUDGET), Reason.TOO_LARGE, "far more");
  }

  @Property(seed = "1", tries = 150)
  void garbledDataGivesPixelsOrARefusal(@ForAll long seed) {
    Random random = new Random(seed);
    byte[] data =
        Rasters.garbled(
            List.of(HUFFMAN_PAGE, ARITHMETIC_PAGE, REFINED_PAGE).get(random.nextInt(3)), random);

    Rasters.assertWholeOrUnreadable(() -> Jbig2.decode(data, GLOBALS, 64, 56, BUDGET));
  }

  private static String drawing(Raster page, int left, int top, int width, int height) {
    StringBuilder drawing = new StringBuilder();
    for (int y = top; y < top + height; y++) {
      for (int x = left; x < left + width; x++) {
        drawing.append(Samples.at(page.samples(), y * page.rowBytes(), x, 1) == 0 ? '#' : '.');
      }
      drawing.append('\n');
    }
    return drawing.toString();
  }
}
