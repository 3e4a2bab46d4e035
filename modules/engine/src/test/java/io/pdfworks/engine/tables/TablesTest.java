package io.pdfworks.engine.tables;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Drawing;
import java.util.List;
import org.junit.jupiter.api.Test;

class TablesTest {
  private static final List<Integer> COLUMNS = List.of(72, 260, 340);

  @Test
  void rulesMakeCellsOfWhateverTheyEnclose() {
    Drawing page =
        new Drawing()
            .rows(95, 20, COLUMNS, "Port|Ships|", "Dover|12|14", "|30|31")
            .text(72, 147, "Hull and")
            .text(72, 159, "Goole");
    List.of(80, 100, 120, 170).forEach(y -> page.rule(66, y, 400, y));
    List.of(66, 250, 400).forEach(x -> page.rule(x, 80, x, 170));
    page.rule(330, 100, 330, 170);

    assertThat(rowsOf(page)).containsExactly("Port|Ships|", "Dover|12|14", "Hull and Goole|30|31");
  }

  @Test
  void columnsNeedNoRulesAndALabelMayWrapBeforeOrAfterItsFigures() {
    Drawing page =
        new Drawing()
            .rows(
                80,
                13,
                COLUMNS,
                "Item|2024|2025",
                "Harbour dues|1,200|1,350",
                "Pilotage, less what was",
                "refunded|(40)|55",
                "Rent of sheds and|310|-",
                "warehouses",
                "Total|1,470|1,405");

    assertThat(rowsOf(page))
        .containsExactly(
            "Item|2024|2025",
            "Harbour dues|1,200|1,350",
            "Pilotage, less what was refunded|(40)|55",
            "Rent of sheds and warehouses|310|-",
            "Total|1,470|1,405");
  }

  @Test
  void aFrameWithUprightRulesOnlyStillHasRows() {
    Drawing page =
        new Drawing()
            .rows(
                95,
                16,
                COLUMNS,
                "Payee|Out|In",
                "Baker|4.50|",
                "Salary||900.00",
                "Rent|600.00|",
                "Refund||12.00");
    List.of(80, 100, 170).forEach(y -> page.rule(66, y, 400, y));
    List.of(66, 250, 330, 400).forEach(x -> page.rule(x, 80, x, 170));

    assertThat(rowsOf(page))
        .containsExactly(
            "Payee|Out|In", "Baker|4.50|", "Salary||900.00", "Rent|600.00|", "Refund||12.00");
  }

  @Test
  void leadersAndAFarCurrencySignBelongToTheirCells() {
    Drawing page =
        new Drawing()
            .rows(
                80,
                13,
                List.of(72, 260, 300),
                "Cash . . . . . . . .|$|120",
                "Stock . . . . . . .||45",
                "Debtors . . . . . .||17");

    assertThat(rowsOf(page)).containsExactly("Cash|$ 120", "Stock|45", "Debtors|17");
  }

  @Test
  void aTableThatRunsOverThePageHasItsHeaderOnce() {
    Drawing pages =
        new Drawing()
            .rows(720, 14, COLUMNS, "Port|In|Out", "Dover|12|14", "Hull|30|31")
            .nextPage()
            .rows(100, 14, COLUMNS, "Port|In|Out", "Leith|7|9", "Poole|2|1");

    assertThat(rowsOf(pages))
        .containsExactly("Port|In|Out", "Dover|12|14", "Hull|30|31", "Leith|7|9", "Poole|2|1");
  }

  @Test
  void contentsListsAndColumnsOfTextAreNoTables() {
    String line = "a line of running text that fills its column to";
    Drawing page =
        new Drawing()
            .rows(80, 14, COLUMNS, "Preface|1", "The harbour|4", "The ships|19", "Index|40")
            .rows(200, 14, List.of(72, 100), "1.|Dredge", "2.|Light", "3.|Sail", "4.|Return")
            .lines(72, 320, line, line, line, line)
            .lines(320, 320, line, line, line, line);

    assertThat(page.markdown()).doesNotContain("|").contains("1. Dredge\n2. Light");
  }

  private static List<String> rowsOf(Drawing page) {
    return page.markdown()
        .lines()
        .filter(line -> !line.contains("---"))
        .map(line -> line.replaceAll("^\\| | \\|$", "").replace(" | ", "|"))
        .toList();
  }
}
