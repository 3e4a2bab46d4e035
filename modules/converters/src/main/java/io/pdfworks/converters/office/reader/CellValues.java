package io.pdfworks.converters.office.reader;

import io.pdfworks.converters.reading.Line;
import io.pdfworks.converters.reading.TableGrid;
import io.pdfworks.engine.prose.Look;
import io.pdfworks.engine.prose.Run;
import io.pdfworks.engine.run.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.poi.ss.usermodel.BuiltinFormats;

/** Says what a stored cell shows. */
final class CellValues {
  /** Excel shows these in the reader's own way, so they get the one that cannot be misread. */
  private static final Map<Integer, String> LOCAL_DATES =
      Map.of(14, "yyyy-mm-dd", 22, "yyyy-mm-dd hh:mm");

  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");
  private static final Pattern HYPERLINK = Pattern.compile("HYPERLINK\\(\"([^\"]+)\"[,)].*");

  private final List<String> strings = new ArrayList<>();
  private final List<String> formats = new ArrayList<>();
  private final Numbers numbers;
  private final Calculator calculator;
  private final Omissions omissions;
  private int count;

  CellValues(Part book, boolean countsFrom1904, Calculator calculator, Omissions omissions) {
    this.calculator = calculator;
    this.omissions = omissions;
    numbers = new Numbers(countsFrom1904);
    book.related("sharedStrings")
        .ifPresent(part -> part.xml("si", each -> strings.add(textOf(each))));
    Node styles = book.xmlOf("styles");
    Map<Integer, String> codes = new HashMap<>(LOCAL_DATES);
    styles
        .at("numFmts")
        .children()
        .forEach(each -> codes.put(each.number("numFmtId", -1), each.get("formatCode")));
    for (Node style : styles.at("cellXfs").children()) {
      int id = style.number("numFmtId", 0);
      formats.add(codes.getOrDefault(id, builtIn(id)));
    }
  }

  /** Empty for a cell that shows nothing. */
  List<Run> shown(Node cell, String sheet, int row, int column) {
    String formula = cell.at("f").text();
    boolean lacksResult =
        cell.has("f")
            && cell.at("v").text().isEmpty()
            && !(cell.has("v") && cell.get("t").equals("str"));
    String text =
        lacksResult
            ? calculator
                .resultAt(sheet, row, column, number -> numbers.shown(number, formatOf(cell)))
                .orElseGet(() -> unsolved(formula, sheet))
            : storedIn(cell);
    Matcher link = HYPERLINK.matcher(formula);
    Line line = new Line();
    line.addLines(text, Look.PLAIN, link.matches() ? omissions.linkTo(link.group(1)) : null);
    if (!line.isEmpty() && ++count > TableGrid.MOST_PLACES) {
      throw TableGrid.tooLarge();
    }
    return line.take();
  }

  private String storedIn(Node cell) {
    String value = cell.at("v").text();
    return switch (cell.get("t")) {
      case "s" -> itemOf(strings, NumberUtils.toInt(value.strip(), -1), "");
      case "inlineStr" -> textOf(cell.at("is"));
      case "b" -> value.equals("1") ? "TRUE" : "FALSE";
      case "str", "e" -> unescaped(value);
      case "d" -> value.replaceAll("T00:00:00[.0]*Z?$", "").replace('T', ' ');
      default -> value.isEmpty() ? "" : numbers.shown(value, formatOf(cell));
    };
  }

  private String unsolved(String formula, String sheet) {
    omissions.add(Omissions.Kind.FORMULA, Wording.quoted(sheet));
    return "=" + formula;
  }

  private String formatOf(Node cell) {
    return itemOf(formats, cell.number("s", 0), "General");
  }

  /** The numbers that POI does not know are those of East Asian dates. */
  private static String builtIn(int id) {
    if ((id >= 27 && id <= 31) || id == 36 || (id >= 50 && id <= 58)) {
      return "yyyy-mm-dd";
    }
    String code = BuiltinFormats.getBuiltinFormat(id);
    return code == null || code.startsWith("reserved") ? "General" : code;
  }

  /** Without the phonetic guide that Japanese text may carry. */
  private static String textOf(Node string) {
    return unescaped(
        string.at("t").text()
            + string.all("r").stream().map(Node::words).collect(Collectors.joining()));
  }

  private static String unescaped(String text) {
    return ESCAPE
        .matcher(text)
        .replaceAll(code ->
            Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
  }

  private static String itemOf(List<String> items, int index, String otherwise) {
    return index >= 0 && index < items.size() ? items.get(index) : otherwise;
  }
}
