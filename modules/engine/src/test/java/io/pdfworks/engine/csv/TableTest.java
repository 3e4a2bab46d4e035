package io.pdfworks.engine.csv;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdfworks.engine.Limits;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.read.InputFile;
import io.pdfworks.engine.read.Loader;
import io.pdfworks.engine.run.Progress;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableTest {
  private static final List<List<String>> PEOPLE =
      List.of(List.of("Zoë", "5 €"), List.of("Doe, J; \"Jo\"", "a\nb"));

  @ParameterizedTest
  @CsvSource({
    "UTF-8, false",
    "UTF-8, true",
    "windows-1252, false",
    "UTF-16LE, true",
    "UTF-16LE, false",
    "UTF-16BE, true",
    "UTF-16BE, false"
  })
  void aTableReadsAlikeHoweverItWasSaved(String charset, boolean hasMark) {
    for (String separator : List.of(",", ";", "\t", "|")) {
      for (String lineEnd : List.of("\n", "\r\n", "\r")) {
        String text =
            "Guests, 2024; all~~/Name~ NOTE ~/~~//Zoë~5 €~/\"Doe, J; \"\"Jo\"\"\"~\"a\nb\"~/";
        byte[] file =
            ((hasMark ? "\ufeff" : "") + text.replace("~", separator).replace("/", lineEnd))
                .getBytes(Charset.forName(charset));

        Table table = read(file);

        assertThat(table.header().cells()).startsWith("Name", "NOTE");
        assertThat(table.rows()).extracting(row -> row.cells().subList(0, 2)).isEqualTo(PEOPLE);
        assertThat(table.rows()).extracting(Row::number).containsExactly(5, 6);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "Zo\u00c3\u00ab;1/Ren\u00e9;2, Zoë;1/René;2",
    "Zo\u00c3\u00ab;5 \u0080/L\u00c3\u00a9a;2, Zoë;5 €/Léa;2",
    "\u0084Spa\u00df\u0093;1, „Spaß“;1"
  })
  void aStrayByteOfAnotherEncodingSpoilsNothing(String bytes, String text) {
    Table table = read(("Name;note/" + bytes).replace('/', '\n').getBytes(ISO_8859_1));

    assertThat(table.rows())
        .extracting(row -> String.join(";", row.cells()))
        .containsExactly(text.split("/", -1));
  }

  @Test
  void aRepeatedHeaderIsNoRow() {
    Table table = read("Name,note\nA,1\nNAME,note,\nName,2\n".getBytes(UTF_8));

    assertThat(table.rows()).extracting(Row::number).containsExactly(2, 4);
  }

  @Test
  void oneColumnHasNoSeparator() {
    assertThat(read("name\nDoe, Jo; Dr".getBytes(UTF_8)).rows().getFirst().cells())
        .containsExactly("Doe, Jo; Dr");
  }

  @Test
  void quotesThatWereTypedStayAndASpreadsheetsWrapperGoes() {
    assertThat(
            read("name,note\n\"Bob\" Smith 6\",=\"007\"".getBytes(UTF_8)).rows().getFirst().cells())
        .containsExactly("\"Bob\" Smith 6\"", "007");
  }

  @Test
  void whatWouldShiftOrSwallowValuesIsRefusedByRow() {
    assertThatThrownBy(() -> read("name,note\nDoe, Jo,x".getBytes(UTF_8)))
        .hasMessageContaining("3 cells in row 2");
    assertThatThrownBy(() -> read("name,note\na,b\n\"Doe,x\nc,d".getBytes(UTF_8)))
        .hasMessageContaining("row 3 that is never closed");
    assertThatThrownBy(() -> read("PK\3\4name".getBytes(UTF_8))).hasMessageContaining("Save As");
  }

  @Test
  void anyTextThatIsWrittenIsReadBackAndStartsNoFormula() {
    Random random = new Random(5);
    String letters = "=+-@'\";,\t\r\n a1é";
    for (int round = 0; round < 2000; round++) {
      String cell =
          random
              .ints(random.nextInt(7), 0, letters.length())
              .mapToObj(at -> letters.substring(at, at + 1))
              .collect(Collectors.joining());
      String csv = new CsvWriter().row(List.of("name", "note")).row(List.of(cell, "x")).text();

      assertThat(read(csv.getBytes(UTF_8)).rows().getFirst().cells()).containsExactly(cell, "x");
      assertThat(csv).doesNotContainPattern("[;\t\r\n][\" ]*[-=+@]");
    }
  }

  private static Table read(byte[] bytes) {
    Progress progress = new Progress(Monitor.NONE);
    InputFile file = new Loader(Limits.DEFAULT, progress).admit(Source.of("a.csv", bytes), 1);
    return Table.read(file, heading -> heading.matches("(?i)name|note"), 10, progress);
  }
}
