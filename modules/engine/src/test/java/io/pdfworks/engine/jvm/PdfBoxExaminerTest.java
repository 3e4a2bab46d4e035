package io.pdfworks.engine.jvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.pdfworks.engine.CanceledException;
import io.pdfworks.engine.Examiner.Opinion;
import io.pdfworks.engine.Examiner.Order;
import io.pdfworks.engine.Examiner.Probe;
import io.pdfworks.engine.Examiner.Sighting;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.geometry.Bounds;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PdfBoxExaminerTest {
  private static final String SECRET = "BT /F1 10 Tf 20 50 Td (Top secret) Tj ET";
  private static final String BOX = " 18 47 60 12 re f";
  private static final Bounds AREA = new Bounds(18, 47, 78, 59);

  private static Opinion opinionOf(Source pdf, Monitor monitor, Bounds... areas)
      throws IOException {
    var order = new Order(pdf, 1, true, List.of(new Probe(1, List.of(areas))));
    return new PdfBoxExaminer().examine(order, monitor);
  }

  private static String textOf(Pdf pdf) throws IOException {
    try (Opinion opinion = opinionOf(Source.of("a", pdf.bytes()), Monitor.NONE)) {
      return opinion.text(1);
    }
  }

  private static List<Sighting> sightingsOf(Pdf pdf, Bounds... areas) throws IOException {
    try (Opinion opinion = opinionOf(Source.of("a", pdf.bytes()), Monitor.NONE, areas)) {
      return opinion.sightings(0);
    }
  }

  private static Pdf showing(String content) {
    return Pdf.of("a", 1).content(1, content);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "3 Tr",
        "1 0 0 1 -5000 9000 cm",
        "0 0 1 1 re W n",
        "0 1 -1 0 100 0 cm",
        "0.6 0.8 -0.8 0.6 0 0 cm",
        "-1 0 0 1 200 0 cm",
        "/OC /Off BDC",
        "/Span <</ActualText(harmless)>> BDC"
      })
  void textIsReadHoweverItIsHiddenOrTurned(String before) throws IOException {
    Pdf pdf =
        showing(before + " " + SECRET)
            .object(1000, "<</Type/OCG/Name(Off)>>")
            .catalog("/OCProperties<</OCGs[1000 0 R]/D<</OFF[1000 0 R]>>>>")
            .page(1, "/Rotate 90/Resources<</Font<</F1 3 0 R>>/Properties<</Off 1000 0 R>>>>");

    assertThat(textOf(pdf)).isEqualTo("Top secret");
  }

  @Test
  void textComesInTheOrderOfTheContentAndOverlapsAreKept() throws IOException {
    Pdf pdf = showing("BT /F1 10 Tf 20 20 Td (low) Tj 0 50 Td (high) Tj 0 0 Td (high) Tj ET");

    assertThat(textOf(pdf)).isEqualTo("low\nhighhigh");
  }

  @Test
  void everyAppearanceOfAHiddenAnnotationIsReadOnAPageWithoutContent() throws IOException {
    String form = "/Subtype/Form/BBox[0 0 200 100]/Resources<</Font<</F1 3 0 R>>>>";
    Pdf pdf =
        Pdf.of("a", 1).stream(1001, form, SECRET).stream(
                1002, form, "BT /F1 10 Tf 20 10 Td (pressed) Tj ET")
            .object(1000, "<</Subtype/Widget/F 2/Rect[0 0 200 100]/AS/Off>>")
            .add(1000, "/AP<</N<</On 1001 0 R>>/D 1002 0 R>>")
            .page(1, "/Contents null/Annots[1000 0 R]");

    assertThat(textOf(pdf)).isEqualTo("Top secret\npressed");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "/Rotate 270", "/CropBox[100 0 200 40]", "/UserUnit 10"})
  void anAreaIsInUserSpaceWhateverThePageShows(String entries) throws IOException {
    Pdf pdf = showing(SECRET + BOX).page(1, entries);

    assertThat(sightingsOf(pdf, AREA, new Bounds(18, 20, 78, 32)))
        .containsExactly(new Sighting(9, 1), new Sighting(0, 0));
  }

  @Test
  void aBoxThatIsPartlyPaintedOverIsPartlyDark() throws IOException {
    Sighting seen = sightingsOf(showing(BOX + " 1 0 0 rg 18 47 15 12 re f"), AREA).getFirst();

    assertThat(seen.darkShare()).isCloseTo(0.75, within(0.02));
  }

  @Test
  void aLabelIsCountedAndNotDrawn() throws IOException {
    assertThat(sightingsOf(showing(BOX + " 1 g " + SECRET), AREA))
        .containsExactly(new Sighting(9, 1));
  }

  @Test
  void areasMayBeTinyOrFarApart() throws IOException {
    Pdf pdf = showing("10.1 10.1 0.2 0.2 re 9000 -9000 50 10 re f");

    assertThat(
            sightingsOf(
                pdf, new Bounds(10.1, 10.1, 10.3, 10.3), new Bounds(9000, -9000, 9050, -8990)))
        .containsExactly(new Sighting(0, 1), new Sighting(0, 1));
  }

  @Test
  void aPageWithAFormThatCannotBeReadIsUnread() throws IOException {
    Pdf pdf =
        showing(SECRET + " /X Do").stream(
                1000, "/Subtype/Form/BBox[0 0 9 9]/Filter/Unknown", SECRET)
            .page(1, "/Resources<</Font<</F1 3 0 R>>/XObject<</X 1000 0 R>>>>");

    assertThat(textOf(pdf)).isNull();
  }

  @Test
  void aFileWithOtherPagesThanWereWrittenIsUnread() throws IOException {
    assertThat(textOf(Pdf.of("a", 2))).isNull();
    assertThat(sightingsOf(Pdf.of("a", 2), AREA)).isNull();
  }

  @Test
  void aFaultOfStorageIsNotTakenForAnUnreadPage() {
    record Failing(String name, long length) implements Source {
      @Override
      public void read(long position, byte[] into, int offset, int count) throws IOException {
        throw new IOException("The disk is gone");
      }
    }

    assertThatThrownBy(() -> opinionOf(new Failing("a", 999), Monitor.NONE))
        .hasMessage("The disk is gone");
  }

  @Test
  void readingCanBeCanceled() throws IOException {
    var monitor =
        new Monitor() {
          boolean isCanceled;

          @Override
          public boolean isCanceled() {
            return isCanceled;
          }
        };
    try (Opinion opinion = opinionOf(Source.of("a", showing(SECRET).bytes()), monitor)) {
      monitor.isCanceled = true;

      assertThatThrownBy(() -> opinion.text(1)).isInstanceOf(CanceledException.class);
    }
  }
}
