package io.pdfworks.engine.analysis.tags;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.tables.TaggedCell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** Works out the row and the column of each tagged cell, a table at a time. */
final class TablePlaces {
  private static final int WIDEST = 256;
  private static final List<String> GROUPS = List.of("THead", "TBody", "TFoot");

  private final Types types;
  private final Map<COSDictionary, TaggedCell> places = new HashMap<>();
  private final Set<COSDictionary> tables = new HashSet<>();

  TablePlaces(Types types) {
    this.types = types;
  }

  @Nullable TaggedCell of(COSDictionary cell, COSDictionary table) {
    if (tables.add(table)) {
      List<COSDictionary> rows = new ArrayList<>();
      for (COSDictionary kid : Cos.dictionaries(table, COSName.K)) {
        rows.addAll(
            GROUPS.contains(types.of(kid)) ? Cos.dictionaries(kid, COSName.K) : List.of(kid));
      }
      rows.removeIf(row -> !types.of(row).equals("TR"));
      place(rows, table);
    }
    return places.get(cell);
  }

  private void place(List<COSDictionary> rows, COSDictionary table) {
    int[] freeFrom = new int[WIDEST];
    for (int row = 0; row < rows.size(); row++) {
      int column = 0;
      for (COSDictionary cell : Cos.dictionaries(rows.get(row), COSName.K)) {
        while (column < WIDEST && freeFrom[column] > row) {
          column++;
        }
        int columnSpan = Math.min(WIDEST - column, span(cell, "ColSpan"));
        if (columnSpan > 0 && List.of("TD", "TH").contains(types.of(cell))) {
          int rowSpan = Math.min(rows.size() - row, span(cell, "RowSpan"));
          places.put(
              cell,
              new TaggedCell(table, row, column, rowSpan, columnSpan, types.of(cell).equals("TH")));
          Arrays.fill(freeFrom, column, column + columnSpan, row + rowSpan);
          column += columnSpan;
        }
      }
    }
  }

  private static int span(COSDictionary cell, String name) {
    return Math.max(
        1,
        Cos.dictionaries(cell, COSName.A).stream()
            .mapToInt(attributes -> attributes.getInt(name, 1))
            .max()
            .orElse(1));
  }
}
