package io.pdfworks.converters.office.reader;

import io.pdfworks.converters.reading.TableGrid;
import io.pdfworks.engine.prose.Element;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Paragraph.Role;
import io.pdfworks.engine.prose.Run;
import io.pdfworks.engine.prose.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A chart as its title and a table of the values that it shows, a column for each series. */
final class Charts {
  private Charts() {}

  static List<Element> read(Node chartSpace, Omissions omissions) {
    List<Element> elements = new ArrayList<>();
    Node title = chartSpace.at("chart", "title");
    String caption =
        (title.within("p").stream().map(Node::words).collect(Collectors.joining(" "))
                + title.first("v").text())
            .strip();
    if (!caption.isEmpty()) {
      elements.add(Paragraph.of(Role.CAPTION, 0, "", List.of(Run.of(caption))));
    }
    List<Table.Cell> cells =
        cellsOf(chartSpace.within("ser"), new Numbers(chartSpace.at("date1904").isOn()));
    if (cells.isEmpty()) {
      omissions.add(Omissions.Kind.CHART);
    } else {
      elements.add(TableGrid.of(cells, 1));
    }
    return elements;
  }

  private static List<Table.Cell> cellsOf(List<Node> allSeries, Numbers numbers) {
    List<Table.Cell> cells = new ArrayList<>();
    Map<String, Integer> rows = new HashMap<>();
    int column = 0;
    for (Node series : allSeries) {
      Map<Integer, String> labels = points(series.at("cat").or(series.at("xVal")), numbers);
      Map<Integer, String> values = points(series.at("val").or(series.at("yVal")), numbers);
      if (!values.isEmpty()) {
        cells.add(cell(0, ++column, series.at("tx").first("v").text()));
      }
      for (Map.Entry<Integer, String> point : values.entrySet()) {
        String label = labels.getOrDefault(point.getKey(), Integer.toString(point.getKey() + 1));
        // The series of a scatter chart need not share their labels.
        String key = point.getKey() + " " + label;
        if (rows.putIfAbsent(key, rows.size() + 1) == null) {
          cells.add(cell(rows.size(), 0, label));
        }
        cells.add(cell(rows.getOrDefault(key, 0), column, point.getValue()));
      }
    }
    return cells;
  }

  /** By index. Labels of several levels are joined, the outer one first. */
  private static Map<Integer, String> points(Node data, Numbers numbers) {
    String format = data.first("formatCode").text();
    Map<Integer, String> points = new TreeMap<>();
    for (Node point : data.within("pt")) {
      String value = point.at("v").text();
      points.merge(
          point.number("idx", 0),
          format.isEmpty() ? value : numbers.shown(value, format),
          (inner, outer) -> outer + " " + inner);
    }
    return points;
  }

  private static Table.Cell cell(int row, int column, String text) {
    return new Table.Cell(
        row, column, 1, 1, text.isBlank() ? List.of() : List.of(Paragraph.of(text.strip())), null);
  }
}
