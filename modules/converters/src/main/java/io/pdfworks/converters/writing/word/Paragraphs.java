package io.pdfworks.converters.writing.word;

import io.pdfworks.engine.prose.Block;
import io.pdfworks.engine.prose.Footnotes;
import io.pdfworks.engine.prose.Form;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Run;
import java.util.List;
import org.apache.poi.xwpf.usermodel.ParagraphAlignment;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.apache.poi.xwpf.usermodel.XWPFParagraph;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTPPr;

/** Fills paragraphs, in the body, in cells and in footnotes. */
final class Paragraphs {
  /** In points. Less than this is the side bearing of a letter. */
  private static final double LEAST_INDENT = 3;

  private final StyleSheet styles;
  private final Spacing spacing;
  private final Runs runs;
  private final Footnotes footnotes;
  private final Lists lists;
  private final Notes notes;

  Paragraphs(
      XWPFDocument file, StyleSheet styles, Spacing spacing, Runs runs, Footnotes footnotes) {
    this.styles = styles;
    this.spacing = spacing;
    this.runs = runs;
    this.footnotes = footnotes;
    lists = new Lists(file);
    notes = new Notes(file);
  }

  /** Gives it its style and form, and no text yet. The width is that of its column. */
  void shape(XWPFParagraph into, Paragraph paragraph, Kind kind, double width) {
    Style style = styles.of(kind);
    into.setStyle(kind.id());
    CTPPr properties = into.getCTPPr();
    style.space(properties, spacing.before(paragraph), Spacing.betweenLines(paragraph));
    Form form = paragraph.form();
    if (form.isRightToLeft()) {
      properties.addNewBidi();
    }
    align(into, form, style);
    if (paragraph.isItem()) {
      lists.enrol(into, paragraph);
    } else if (kind != Kind.CELL) {
      indent(into, form, width);
    }
    if (!paragraph.isItem() && !paragraph.marker().isEmpty()) {
      Runs.append(into.getCTP().addNewR(), paragraph.marker() + " ");
    }
  }

  void write(XWPFParagraph into, List<Run> text, Kind kind, boolean isOnDark) {
    for (Run run : text) {
      Block note = footnotes.at(run);
      if (note == null) {
        runs.write(into, run, styles.of(kind).type(), isOnDark);
      } else {
        XWPFParagraph noted = notes.refer(into, run.text().strip());
        noted.setStyle(Kind.FOOTNOTE.id());
        write(noted, note.runs(), Kind.FOOTNOTE, false);
        if (run.text().endsWith(" ")) {
          Runs.append(into.getCTP().addNewR(), " ");
        }
      }
    }
  }

  /** In a right-to-left paragraph, Word's left is the start too. */
  private static void align(XWPFParagraph into, Form form, Style style) {
    boolean isJustified = form.alignment() == Form.Alignment.JUSTIFIED;
    switch (form.alignment()) {
      case CENTER -> into.setAlignment(ParagraphAlignment.CENTER);
      case END -> into.setAlignment(ParagraphAlignment.RIGHT);
      case START, JUSTIFIED -> {
        if (form.lines() > 1 && isJustified != style.isJustified()) {
          into.setAlignment(isJustified ? ParagraphAlignment.BOTH : ParagraphAlignment.LEFT);
        }
      }
    }
  }

  private static void indent(XWPFParagraph into, Form form, double width) {
    if (form.alignment() == Form.Alignment.CENTER || form.alignment() == Form.Alignment.END) {
      return;
    }
    double indent = Math.clamp(form.indent(), 0, 0.6 * width);
    double firstLine = Math.clamp(form.firstLine(), -indent, 0.3 * width);
    if (indent >= LEAST_INDENT) {
      into.setIndentationLeft(Twips.of(indent));
    }
    if (firstLine >= LEAST_INDENT) {
      into.setIndentationFirstLine(Twips.of(firstLine));
    } else if (firstLine <= -LEAST_INDENT) {
      into.setIndentationHanging(Twips.of(-firstLine));
    }
  }
}
