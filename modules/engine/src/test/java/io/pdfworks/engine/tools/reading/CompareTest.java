package io.pdfworks.engine.tools.reading;

import static io.pdfworks.engine.tools.reading.Typed.at;
import static io.pdfworks.engine.tools.reading.Typed.glyphs;
import static io.pdfworks.engine.tools.reading.Typed.lines;
import static io.pdfworks.engine.tools.reading.Typed.pages;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.junit.jupiter.api.Test;

class CompareTest {
  private static final String BAR = "100 400 200 100 re f\n";

  private static JsonObject compare(Pdf old, Pdf fresh) {
    return Run.tool("compare", "{\"format\":\"json\"}", old, fresh).json();
  }

  /** Such as {@code replaced text: 900 > 950}. */
  private static List<String> changes(JsonObject comparison) {
    return objects(comparison, "changes")
        .map(change ->
            "%s %s: %s > %s"
                .formatted(
                    change.getString("kind", ""),
                    change.getString("subject", ""),
                    change.get("old").asObject().getString("text", ""),
                    change.get("new").asObject().getString("text", "")))
        .toList();
  }

  private static List<String> pairs(JsonObject comparison) {
    return objects(comparison, "pages")
        .map(pair -> pair.get("old") + "/" + pair.get("new") + " " + pair.getString("status", ""))
        .toList();
  }

  private static Stream<JsonObject> objects(JsonObject owner, String name) {
    return owner.get(name).asArray().values().stream().map(JsonValue::asObject);
  }

  /** Forty lines to a page, under a running head and over a page number. */
  private static Pdf book(List<String> words, int width, String head) {
    List<String> all = Typed.wrapped(words, width);
    String[] contents = new String[(all.size() + 39) / 40];
    for (int page = 0; page < contents.length; page++) {
      List<String> own = all.subList(40 * page, Math.min(all.size(), 40 * page + 40));
      contents[page] =
          at(50, 760, head)
              + lines(50, 700, own.toArray(String[]::new))
              + at(280, 40, "Page " + (page + 1) + " of " + contents.length);
    }
    return pages(contents);
  }

  private static Pdf withPicture(String pixels) {
    return pages(at(50, 600, "A chart") + "q 200 0 0 100 50 400 cm /Im Do Q")
        .page(1, "/Resources<</Font<</F1 3 0 R>>/XObject<</Im 1010 0 R>>>>")
        .stream(
            1010,
            "/Subtype/Image/Width 2/Height 1/BitsPerComponent 8/ColorSpace/DeviceGray",
            pixels);
  }

  @Test
  void givesTheBoxesOfAChangedWordOnBothSides() {
    JsonObject found =
        compare(pages(at(50, 500, "Pay 900 euros")), pages(at(80, 400, "Pay 9500 euros")));
    assertThat(changes(found)).containsExactly("replaced text: 900 > 9500");
    JsonObject change = objects(found, "changes").findFirst().orElseThrow();
    assertThat(
            Stream.of("old", "new").flatMap(side -> objects(change.get(side).asObject(), "boxes")))
        .extracting(box -> box.get("x") + " " + box.get("width"))
        .containsExactly("74 18", "104 24");
  }

  @Test
  void findsOnlyTheEditsInATextThatHasReflowedOverOtherPages() {
    for (int seed = 0; seed < 5; seed++) {
      List<String> old = Typed.words(new Random(seed), 3000);
      List<String> fresh = new ArrayList<>(old);
      fresh.remove(2500);
      fresh.set(1200, "CHANGED");
      fresh.addAll(300, List.of("TWO", "MORE"));
      assertThat(changes(compare(book(old, 80, "Lease"), book(fresh, 55, "Lease"))))
          .containsExactly(
              "inserted text:  > TWO MORE",
              "replaced text: " + old.get(1200) + " > CHANGED",
              "deleted text: " + old.get(2500) + " > ");
    }
  }

  @Test
  void findsAChangeInTheRunningHead() {
    List<String> words = Typed.words(new Random(1), 700);
    assertThat(changes(compare(book(words, 80, "Draft 7"), book(words, 80, "Draft 8"))))
        .containsExactly("replaced text: 7 > 8", "replaced text: 7 > 8");
  }

  @Test
  void anAmountInTheFootIsNoPageNumberThoughItRises() {
    Function<Integer, Pdf> invoices =
        first ->
            pages(
                at(50, 500, "Goods") + at(50, 40, "Total due " + first),
                at(50, 500, "Services") + at(50, 40, "Total due " + (first + 1)));
    assertThat(changes(compare(invoices.apply(100), invoices.apply(900))))
        .containsExactly("replaced text: 100 > 900", "replaced text: 101 > 901");
  }

  @Test
  void wordsUnderWhiteOutAreDeleted() {
    String text = at(50, 500, "Pay within days") + at(50, 450, "No refunds");
    assertThat(changes(compare(pages(text), pages(text + "1 g 45 440 100 25 re f"))))
        .containsExactly("deleted text: No refunds > ");
  }

  @Test
  void takesNeitherHyphenationNorAnotherLineBreakForAChange() {
    Pdf old = pages(lines(50, 500, "Some information and/or a well-off", "man"));
    Pdf fresh = pages(lines(50, 500, "Some infor-", "mation and/", "or a well-", "off man"));
    JsonObject found = compare(old, fresh);
    assertThat(changes(found)).isEmpty();
    assertThat(pairs(found)).containsExactly("1/1 redrawn");
  }

  @Test
  void pairsPagesAroundOnesThatCameAndWent() {
    Random random = new Random(2);
    List<String> text =
        Stream.generate(() -> at(50, 500, "Clause " + String.join(" ", Typed.words(random, 8))))
            .limit(5)
            .toList();
    JsonObject found =
        compare(
            pages(text.get(0), text.get(1), text.get(2), text.get(3)),
            pages(text.get(0), text.get(4), text.get(1), text.get(3)));
    assertThat(pairs(found))
        .containsExactly("1/1 same", "null/2 inserted", "2/3 same", "3/null removed", "4/4 same");
  }

  @Test
  void knowsAMovedSentence() {
    String moved = "This one sentence goes to the end.";
    String stays = "All of these many other words stay just where they were.";
    assertThat(
            changes(
                compare(pages(lines(50, 500, moved, stays)), pages(lines(50, 500, stays, moved)))))
        .containsExactly("moved text: " + moved + " > " + moved);
  }

  @Test
  void comparesJapaneseByCharacter() {
    Pdf old = pages(glyphs("Wide", 50, 500, "日本語の文です"));
    Pdf fresh = pages(glyphs("Wide", 50, 500, "日本語") + glyphs("Wide", 50, 486, "の本です"));
    assertThat(changes(compare(old, fresh))).containsExactly("replaced text: 文 > 本");
    assertThat(Run.tool("compare", "{}", old, fresh).bytes).isNotEmpty();
  }

  @Test
  void callsOnlyEqualFilesIdentical() {
    String text = at(50, 500, "Name");
    String field = "/Annots[<</Subtype/Widget/Rect[100 495 200 510]/FT/Tx/T(name)/V(%s)>>]";
    assertThat(compare(withPicture("ab"), withPicture("ab")).get("identical")).isEqualTo(Json.TRUE);
    assertThat(changes(compare(withPicture("ab"), withPicture("az"))))
        .containsExactly("replaced image:  > ");
    assertThat(
            changes(
                compare(
                    pages(text).page(1, field.formatted("Ada")),
                    pages(text).page(1, field.formatted("Eve")))))
        .containsExactly("replaced field: Ada > Eve");
    Pdf noted = pages(text).page(1, "/Annots[<</Subtype/Text/Rect[9 9 30 30]/Contents(Why)>>]");
    assertThat(changes(compare(pages(text), noted))).containsExactly("inserted annotation:  > Why");
    assertThat(changes(compare(pages(text), pages(text + BAR))))
        .containsExactly("inserted drawing:  > ");
    for (String other : List.of(text + "50 503 24 1 re f", "1 0 0 rg " + text)) {
      assertThat(compare(pages(text), pages(other)).get("identical")).isEqualTo(Json.FALSE);
    }
  }

  @Test
  void pairsPagesWithoutTextByTheirLookAndNamesThem() {
    String other = "0 0 50 50 re f";
    Answer answer = Run.tool("compare", "{\"format\":\"json\"}", pages(BAR), pages(other, BAR));
    assertThat(pairs(answer.json())).containsExactly("null/1 inserted", "1/2 same");
    assertThat(objects(answer.json(), "pages")).allMatch(pair -> pair.getBoolean("visual", false));
    assertThat(answer.warnings()).containsOnly("pages_without_text");
  }

  @Test
  void reportsTheChangesAndShowsOnlyTheChangedPages() throws IOException {
    String same = at(50, 500, "Unaltered words");
    Answer report =
        Run.tool(
            "compare",
            "{}",
            pages(same, at(50, 500, "Pay 900 euros")),
            pages(same, at(50, 500, "Pay 950 euros")));
    assertThat(report.pages()).hasSize(2);
    assertThat(report.pages().get(0)).contains("1change", "900", "950");
    assertThat(report.pages().get(1)).contains("Pay900euros", "Pay950euros");
    assertThat(report.everything()).doesNotContain("Unaltered");
    String json = new String(report.result.artifacts().getFirst().content(), UTF_8);
    assertThat(changes(Json.parse(json).asObject())).containsExactly("replaced text: 900 > 950");
  }

  @Test
  void overlaysPagesWithoutTextInRedBlueAndBlack() throws IOException {
    Answer report = Run.tool("compare", "{}", pages(BAR), pages("200 400 200 100 re f"));
    BufferedImage overlay = new PDFRenderer(report.document()).renderImage(2);
    List<String> inks = new ArrayList<>();
    for (int x = 210; x < 580; x += 5) {
      int rgb = overlay.getRGB(x, 270);
      String ink = ((rgb & 0x800000) == 0 ? "" : "red") + ((rgb & 0x80) == 0 ? "" : "blue");
      if (inks.isEmpty() || !inks.getLast().equals(ink)) {
        inks.add(ink);
      }
    }
    assertThat(inks).containsExactly("redblue", "red", "", "blue", "redblue");
  }

  @Test
  void quotesCharactersThatNoFontHas() throws IOException {
    Pdf odd = pages(glyphs("Wide", 50, 500, "a\u0530\u1201z"));
    assertThat(Run.tool("compare", "{}", pages(at(50, 500, "Old")), odd).pages().getFirst())
        .contains("a?");
  }

  @Test
  void asksForTheSecondFile() {
    assertThat(Run.refusal("compare", "{}", pages("").bytes())).hasMessageContaining("two files");
  }
}
