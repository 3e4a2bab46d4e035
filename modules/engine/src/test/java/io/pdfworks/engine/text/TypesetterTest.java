package io.pdfworks.engine.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.pdfworks.engine.PackagedHost;
import io.pdfworks.engine.ToolException;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypesetterTest {
  private final List<String> fetched = new ArrayList<>();
  private final Typesetter typesetter =
      new Typesetter(name -> {
        fetched.add(name);
        return new PackagedHost().resource(name);
      });

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Zażółć gęślą office",
        "Bảo mật",
        "Εμπιστευτικό",
        "Секретно",
        "机密文件",
        "社外秘です",
        "대외비",
        "𠮷野家",
        "سري للغاية",
        "السَّلَامُ عَلَيْكُمْ وَرَحْمَةُ الله",
        "صفحة 12 من الملف",
        "בְּרֵאשִׁית בָּרָא",
        "Draft סודי ביותר now",
        "हिन्दी कार्यालय क्षत्रिय कीर्ति",
        "น้ำดื่ม ที่นี่ ญี่ปุ่น",
        "★ → ∑ ✓ €"
      })
  void aReaderCopiesWhatWasTypedFromASmallFile(String text) throws IOException {
    Sheet sheet = Sheet.of(text);

    assertThat(sheet.text()).isEqualTo(text);
    assertThat(sheet.file().length).isLessThan(20_000);
  }

  @ParameterizedTest
  @CsvSource({
    "Page 1 — “draft” € Секретно, NotoSans",
    "صفحة (١)., NotoSansArabic",
    "पृष्ठ १।, NotoSansDevanagari",
    "机密文件。, NotoSansSC",
    "機密文件。, NotoSansTC",
    "骨です, NotoSansJP",
    "営業秘密, NotoSansJP",
    "骨대외비, NotoSansKR",
    "第1页, NotoSansSC NotoSans",
    "A ✓, NotoSans NotoSansSymbols2"
  })
  void loadsOnlyTheFontsThatTheTextCallsFor(String text, String families) {
    typesetter.set(text, false, "text");

    assertThat(fetched)
        .filteredOn(name -> name.endsWith(".ttf"))
        .containsExactlyElementsOf(
            Arrays.stream(families.split(" "))
                .map(family -> "fonts/" + family + "-Regular.ttf")
                .toList());
  }

  @Test
  void anotherFileSharesLoadedFontsButNotGlyphs() throws IOException {
    typesetter.set("First", false, "text");
    Typesetter second = typesetter.forAnotherFile();

    Sheet sheet = Sheet.of(second, second.set("Second", false, "text"));

    assertThat(fetched).doesNotHaveDuplicates();
    assertThat(sheet.file()).isEqualTo(Sheet.of("Second").file());
  }

  @ParameterizedTest
  @ValueSource(strings = {"Bảo mật", "パスワード", "한글 파일", "أب"})
  void textSavedInDecomposedFormLooksTheSame(String text) throws IOException {
    String decomposed = Normalizer.normalize(text, Normalizer.Form.NFD);

    assertThat(decomposed).isNotEqualTo(text);
    assertThat(Sheet.of(decomposed).pixels()).isEqualTo(Sheet.of(text).pixels());
  }

  @Test
  void invisibleCharactersVanishAndBreaksBecomeSpaces() throws IOException {
    Sheet sheet = Sheet.of("\ufeffco\u00adpy\u200b\tone\ufe0f\ntwo");

    assertThat(sheet.text()).isEqualTo("copy one two");
    assertThat(sheet.pixels()).isEqualTo(Sheet.of("copy one two").pixels());
  }

  @Test
  void aLineWithNothingToShowNeedsNoFont() {
    assertThat(typesetter.set("", false, "text").width()).isZero();
    assertThat(typesetter.set("\u200d\u200f", false, "text").operators(10)).isEqualTo("BT ET");
    assertThat(typesetter.fonts().size()).isZero();
  }

  @Test
  void aRightToLeftLineHasItsEndOnTheLeftAndItsBracketsMirrored() throws IOException {
    String text = "\u05d0 (12)";
    String laidOutByHand = "\u202d(12) \u05d0";

    assertThat(typesetter.set(text, false, "text").isRightToLeft()).isTrue();
    assertThat(typesetter.set("12 A \u05d0", false, "text").isRightToLeft()).isFalse();
    assertThat(Sheet.of(text).pixels()).isEqualTo(Sheet.of(laidOutByHand).pixels());
  }

  @Test
  void measuresALineInEms() {
    TextLine line = typesetter.set("机密", false, "text");

    assertThat(line.width()).isCloseTo(2, within(1e-9));
    assertThat(line.ascent()).isBetween(0.8, 1.2);
    assertThat(line.descent()).isBetween(0.1, 0.4);
  }

  @Test
  void namesTheCharacterThatNoFontHas() {
    assertRefused("Page ক", "\"ক\" (U+0995)");
    assertRefused("𓀀", "\"𓀀\" (U+13000)");
    assertRefused("a\u0f71", "U+0F71");
  }

  @Test
  void refusesWhatIsNotPrintableText() {
    assertRefused("a\0b", "U+0000");
    assertRefused("a" + (char) 0xd800, "U+D800");
    assertRefused("a" + "\u0301".repeat(31), "more than 30 marks");
    assertRefused("a".repeat(10_001), "10,000");
  }

  @Test
  void anyMixOfScriptsMarksAndControlsKeepsEveryVisibleCharacter() throws IOException {
    String visible = "afi1(بلاهَّאְּकर्िंाน้ำ\u0301";
    String alphabet = visible + "\u200c\u200d\u200f\u202e\u202c\u2067\u2069";
    Random random = new Random(1);
    for (int round = 0; round < 20; round++) {
      StringBuilder text = new StringBuilder();
      random.ints(40, 0, alphabet.length()).forEach(i -> text.append(alphabet.charAt(i)));
      Typesetter own = typesetter.forAnotherFile();

      String shown = Sheet.of(own, own.set(text.toString(), false, "text")).mappedText();

      assertThat(shown.chars().sorted().toArray())
          .as(text.toString())
          .isEqualTo(text.chars().filter(c -> visible.indexOf(c) >= 0).sorted().toArray());
    }
  }

  private void assertRefused(String text, String cause) {
    assertThatThrownBy(() -> typesetter.set(text, false, "format"))
        .isInstanceOfSatisfying(
            ToolException.class,
            refusal -> {
              assertThat(refusal.code()).isEqualTo(ToolException.Code.INVALID_OPTION);
              assertThat(refusal.param()).isEqualTo("format");
            })
        .hasMessageContaining(cause);
  }
}
