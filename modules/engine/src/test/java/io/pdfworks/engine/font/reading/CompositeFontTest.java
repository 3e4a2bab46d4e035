package io.pdfworks.engine.font.reading;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.PackagedHost;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.resources.Snapshots;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompositeFontTest {
  private static final String IDENTITY = "/Encoding/Identity-H";

  @ParameterizedTest
  @CsvSource({
    "90ms-RKSJ-H, Japan1, Shift_JIS, 山田Taroｱ",
    "EUC-V, Japan1, EUC-JP, 東京都",
    "GBK-EUC-H, GB1, GBK, 张三abc",
    "GBK2K-H, GB1, GB18030, 李㐀",
    "ETenms-B5-H, CNS1, Big5, 臺北101",
    "KSCms-UHC-H, Korea1, x-windows-949, 서울A",
    "UniJIS2004-UTF16-H, Japan1, UTF-16BE, 𠮷野家"
  })
  void textInAPredefinedCMapNeedsNoToUnicode(
      String map, String ordering, String charset, String text) {
    Sample sample =
        Sample.composite("/Encoding/" + map, "/CIDSystemInfo<</Ordering(" + ordering + ")>>");

    assertThat(sample.text(HexFormat.of().formatHex(text.getBytes(Charset.forName(charset)))))
        .isEqualTo(text);
    assertThat(sample.font.isVertical()).isEqualTo(map.endsWith("-V"));
  }

  @Test
  void everyHorizontalCMapGivesTheCidsThatFontBoxDoes() throws IOException {
    CMaps maps = new CMaps(new PackagedHost(), Snapshots.PROGRESS);
    // FontBox lets the ranges of a base map win over those that replace them, as in the -HW maps.
    for (String name :
        CMaps.shipped().stream()
            .filter(each -> each.endsWith("H") && !each.contains("-HW"))
            .toList()) {
      var judge = new org.apache.fontbox.cmap.CMapParser().parsePredefined(name);
      CMap map = maps.encoding(Cos.name(name));
      for (int code = 0x20; code < 0x10000; code += 211) {
        assertThat(map.cidOf(code, 2)).as("%x in %s", code, name).isEqualTo(judge.toCID(code, 2));
      }
    }
  }

  @Test
  void aVerticalCMapOverridesTheOneThatItBuildsOn() {
    String widths = "/W[107[111] 7705[222]]";

    assertThat(Sample.composite("/Encoding/GB-EUC-H", widths).widths("a1ac")).containsExactly(111L);
    assertThat(Sample.composite("/Encoding/GB-EUC-V", widths).widths("a1ac")).containsExactly(222L);
  }

  @Test
  void anEmbeddedCMapMayMixLengthsAndBuildOnAnother() {
    Sample sample =
        Sample.composite(
            "/Encoding 20 0 R",
            "/W[7[111] 843 843 222]",
            "/90ms-RKSJ-H usecmap 1 begincidchar <20> 7 endcidchar");

    assertThat(sample.widths("20 82a0 41 82")).containsExactly(111L, 222L, 1000L, 1000L);
    assertThat(sample.letters("20 82a0"))
        .extracting(Letter::takesWordSpace)
        .containsExactly(true, false);
  }

  @Test
  void widthsComeInListsAndRangesAndTheLastOneCounts() {
    Sample sample = Sample.composite(IDENTITY, "/DW 400/W[1[500 600] 5 9 700 7[800]]");

    assertThat(sample.widths("0001 0002 0003 0006 0007 0008"))
        .containsExactly(500L, 600L, 400L, 700L, 800L, 700L);
  }

  @Test
  void verticalLettersHangFromTheirOrigin() {
    List<Letter> letters =
        Sample.composite("/Encoding/Identity-V", "/W[1[600]]/W2[2[-500 250 700]]")
            .letters("0001 0002");

    assertThat(letters)
        .extracting(letter -> List.of(letter.rise(), letter.originX(), letter.originY()))
        .containsExactly(List.of(-1.0, 0.3, 0.88), List.of(-0.5, 0.25, 0.7));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1 beginbfrange<0001><0002><0061>endbfrange",
        "9 beginbfrange <0001> <0009> [<0061> <0062>] endbfrange",
        "beginbfchar <01> <61> <0002> (\\000b) endbfchar",
        "2 beginbfchar <0001> /a <0002> <00620000>",
        "beginbfchar <0001> <0078> <0001> <0061> % note\n <00 02> <0062> endbfchar",
        "1 begincidrange <0001> <0002> 97 endcidrange",
        "beginbfrange <00000001> <ffffffff> <0061> endbfrange"
      })
  void aSloppyToUnicodeIsReadAsViewersReadIt(String map) {
    assertThat(Sample.composite(IDENTITY + "/ToUnicode 20 0 R", "", map).text("0001 0002"))
        .isEqualTo("ab");
  }

  @Test
  void withoutToUnicodeTheProgramsCharacterMapIsReadBackwards() throws IOException {
    byte[] noto = new PackagedHost().resource("fonts/NotoSans-Regular.ttf");
    CmapLookup judge =
        new TTFParser().parse(new RandomAccessReadBuffer(noto)).getUnicodeCmapLookup();
    String shown =
        "Żółw"
            .chars()
            .mapToObj(c -> HexFormat.of().toHexDigits((short) judge.getGlyphId(c)))
            .collect(Collectors.joining());

    Sample sample =
        Sample.composite(IDENTITY, "/FontDescriptor<</FontFile2 20 0 R>>", Sample.stream(noto));

    assertThat(sample.text(shown)).isEqualTo("Żółw");
    assertThat(sample.letters(shown)).noneMatch(Letter::guessed);
  }

  @Test
  void withNothingToGoByTheCodeIsAGuess() {
    Sample sample = Sample.composite(IDENTITY, "");

    assertThat(sample.text("0048 0069 0003")).isEqualTo("Hi?");
    assertThat(sample.letters("0048")).allMatch(Letter::guessed);
  }

  @Test
  void rangesAgreeWithAPlainTable() {
    Random random = new Random(4);
    Ranges<Integer> ranges = new Ranges<>();
    Integer[] table = new Integer[80];
    for (int step = 0; step < 300; step++) {
      int first = random.nextInt(70);
      int last = first + random.nextInt(10);
      ranges.put(first, last, step);
      Arrays.fill(table, first, last + 1, step);

      assertThat(IntStream.range(0, table.length).mapToObj(ranges::get)).containsExactly(table);
    }
  }
}
