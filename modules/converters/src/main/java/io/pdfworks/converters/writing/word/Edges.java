package io.pdfworks.converters.writing.word;

import io.pdfworks.engine.Warning;
import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.prose.Folio;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Run;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Wording;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.poi.wp.usermodel.HeaderFooterType;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.apache.poi.xwpf.usermodel.XWPFHeaderFooter;
import org.apache.poi.xwpf.usermodel.XWPFParagraph;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTP;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTPPr;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTTabStop;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.STFldCharType;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.STTabJc;

/** Gives the document its header and footer, with a page number that Word keeps right. */
final class Edges {
  private final XWPFDocument file;
  private final StyleSheet styles;
  private final Runs runs;
  private final Paper paper;

  Edges(XWPFDocument file, StyleSheet styles, Runs runs, Paper paper) {
    this.file = file;
    this.styles = styles;
    this.runs = runs;
    this.paper = paper;
  }

  /** They go into the body's section. Later sections, which name none, take them over. */
  void write(List<Folio> folios, Consumer<Warning> warnings) {
    RunningLine head = RunningLine.of(folios, Folio::head);
    RunningLine foot = RunningLine.of(folios, Folio::foot);
    boolean hasCover =
        Stream.of(head, foot)
            .anyMatch(line -> !line.paragraphs().isEmpty() && !line.isOnFirstPage());
    write(head, Kind.HEADER, file::createHeader, hasCover);
    write(foot, Kind.FOOTER, file::createFooter, hasCover);
    int offset = (foot.pageNumber() < 0 ? head : foot).offset();
    int start = Math.max(0, folios.getFirst().number() + offset);
    if (start != 1) {
      file.getDocument()
          .getBody()
          .getSectPr()
          .addNewPgNumType()
          .setStart(BigInteger.valueOf(start));
    }
    List<String> dropped =
        Stream.of(head, foot).flatMap(line -> line.others().stream()).map(Wording::quoted).toList();
    if (!dropped.isEmpty()) {
      warnings.accept(
          Warnings.Code.RUNNING_LINES_DROPPED.saying(
              "Every page has the commonest header and footer. These were left out: "
                  + Warnings.some(dropped)
                  + "."));
    }
  }

  private void write(
      RunningLine line,
      Kind kind,
      Function<HeaderFooterType, XWPFHeaderFooter> create,
      boolean hasCover) {
    if (line.paragraphs().isEmpty()) {
      return;
    }
    fill(create.apply(HeaderFooterType.DEFAULT), line, kind);
    if (hasCover && line.isOnFirstPage()) {
      fill(create.apply(HeaderFooterType.FIRST), line, kind);
    } else if (hasCover) {
      create.apply(HeaderFooterType.FIRST).createParagraph();
    }
  }

  /** What stands side by side shares a paragraph, with a tab stop for each. */
  private void fill(XWPFHeaderFooter edge, RunningLine line, Kind kind) {
    XWPFParagraph into = null;
    Box last = Box.NONE;
    int numbers = 0;
    for (Paragraph paragraph : line.paragraphs()) {
      Box box = paragraph.box();
      if (into == null || box.sharedHeight(last) <= 0 || box.left() < last.right()) {
        into = edge.createParagraph();
        into.setStyle(kind.id());
      }
      tabTo(box, into);
      last = box;
      for (Run run : paragraph.runs()) {
        for (String piece : RunningLine.NUMBER.splitWithDelimiters(run.text(), 0)) {
          boolean isPageNumber =
              RunningLine.NUMBER.matcher(piece).matches() && numbers++ == line.pageNumber();
          write(into, new Run(piece, run.look(), run.link()), kind, isPageNumber);
        }
      }
    }
  }

  private void write(XWPFParagraph into, Run run, Kind kind, boolean isPageNumber) {
    CTP xml = into.getCTP();
    if (isPageNumber) {
      xml.addNewR().addNewFldChar().setFldCharType(STFldCharType.BEGIN);
      xml.addNewR().addNewInstrText().setStringValue("PAGE");
      xml.addNewR().addNewFldChar().setFldCharType(STFldCharType.SEPARATE);
    }
    runs.write(into, run, styles.of(kind).type(), false);
    if (isPageNumber) {
      xml.addNewR().addNewFldChar().setFldCharType(STFldCharType.END);
    }
  }

  private void tabTo(Box box, XWPFParagraph into) {
    double before = box.left() - paper.left();
    double after = paper.width() - paper.right() - box.right();
    if (before < 0.1 * paper.textWidth()) {
      return;
    }
    CTPPr properties = into.getCTPPr();
    CTTabStop stop =
        (properties.isSetTabs() ? properties.getTabs() : properties.addNewTabs()).addNewTab();
    boolean isAtEnd = after < before / 3;
    stop.setVal(isAtEnd ? STTabJc.RIGHT : STTabJc.CENTER);
    stop.setPos(
        Twips.big(isAtEnd ? paper.textWidth() - Math.max(0, after) : box.centreX() - paper.left()));
    into.getCTP().addNewR().addNewTab();
  }
}
