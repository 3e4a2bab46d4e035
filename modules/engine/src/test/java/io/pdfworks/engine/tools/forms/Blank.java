package io.pdfworks.engine.tools.forms;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.ToolException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Builds a form on pages of 300 by 300 points. Its fields are objects 1000, 1001 and so on. */
final class Blank {
  static final String BOX = "/Rect[20 200 220 220]";
  static final String TEXT = "/FT/Tx" + BOX;

  private final Pdf pdf;
  private final List<String> roots = new ArrayList<>();
  private final Map<Integer, String> annotations = new TreeMap<>();
  private String settings = "";
  private int next = 1000;

  Blank(int pages) {
    pdf = Pdf.of("", pages).add(2, "/MediaBox[0 0 300 300]");
    IntStream.rangeClosed(1, pages).forEach(page -> pdf.content(page, ""));
    pdf.stream(900, "/Subtype/Form/BBox[0 0 10 10]", "0 0 10 10 re f");
  }

  /** One page, with a field that is its own widget for each of the entries. */
  static Blank of(String... fields) {
    Blank blank = new Blank(1);
    Arrays.stream(fields).forEach(entries -> blank.field(1, entries));
    return blank;
  }

  /** The entries of a button that is off, and whose other state has that name. */
  static String button(String state) {
    return "/Rect[20 20 30 30]/AS/Off/AP<</N<</" + state + " 900 0 R>>>>";
  }

  Blank field(int page, String entries) {
    roots.add(next + " 0 R");
    return widget(page, entries);
  }

  /** On a page, and not in the tree. */
  Blank widget(int page, String entries) {
    annotations.merge(page, next + " 0 R ", String::concat);
    pdf.object(next++, "<</Type/Annot/Subtype/Widget/F 4" + entries + ">>");
    return this;
  }

  /** A field and its kids, which take turns on that many pages. */
  Blank group(String entries, int pages, String... kids) {
    int parent = next++;
    roots.add(parent + " 0 R");
    StringBuilder references = new StringBuilder();
    for (int i = 0; i < kids.length; i++) {
      references.append(next).append(" 0 R ");
      widget(1 + i % pages, "/Parent " + parent + " 0 R" + kids[i]);
    }
    pdf.object(parent, "<<" + entries + "/Kids[" + references + "]>>");
    return this;
  }

  Blank settings(String entries) {
    settings = entries;
    return this;
  }

  Pdf pdf() {
    annotations.forEach((page, references) -> pdf.page(page, "/Annots[" + references + "]"));
    return pdf.catalog(
        "/AcroForm<</Fields["
            + String.join(" ", roots)
            + "]/DA(/Helv 10 Tf 0 g)/DR<</Font<</Helv 3 0 R>>>>"
            + settings
            + ">>");
  }

  Answer fill(String values) {
    return Run.tool("fill-form", "{'values':{" + values + "}}", pdf());
  }

  ToolException refusal(String values) {
    return Run.refusal("fill-form", "{'values':{" + values + "}}", pdf().bytes());
  }
}
