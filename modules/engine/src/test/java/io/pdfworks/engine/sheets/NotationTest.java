package io.pdfworks.engine.sheets;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.facilities.SheetWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotationTest {
  private static final Notation POINT = new Notation('.', 0);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          1,234.50      | 1234.50   | #,##0.00
          (40)          | -40       | 0;(0)
          −3.5          | -3.5      | 0.0
          12-           | -12       | 0
          .75           | 0.75      | 0.00
          12.5 %        | 12.5e-2   | 0.0%
          -$1,000       | -1000     | "$"#,##0
          98 452        | 98452     | #,##0
          1'234.5 CHF   | 1234.5    | #,##0.0" CHF"
          12,34,567     | 1234567   | #,##0
          """)
  void aNumberKeepsItsLook(String text, String number, String format) {
    assertThat(POINT.valueOf(text)).isEqualTo(new SheetWriter.Figure(number, format));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "007",
        "4111111111111111",
        "2025550143",
        "1-10",
        "1.2.3",
        "12,34",
        "=1+1",
        "-",
        "3 kg",
        "03/04/2025",
        "31.02.2025",
        "+44 20 7946 0000",
        ""
      })
  void whatExcelWouldSpoilOrCouldBeReadInTwoWaysStaysText(String text) {
    assertThat(POINT.valueOf(text)).isEqualTo(new SheetWriter.Words(text));
  }

  @Test
  void theCellsThatCanBeReadInOneWayDecideForTheOthers() {
    Notation notation = Notation.of(List.of("1.234", "7,5", "03/04/2025", "25/04/2025"), POINT);

    assertThat(notation.valueOf("1.234")).isEqualTo(new SheetWriter.Figure("1234", "#,##0"));
    assertThat(notation.valueOf("03/04/2025"))
        .isEqualTo(new SheetWriter.Day(2025, 4, 3, "dd\\/mm\\/yyyy"));
  }
}
