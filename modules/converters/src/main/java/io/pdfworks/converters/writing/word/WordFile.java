package io.pdfworks.converters.writing.word;

import io.pdfworks.converters.ooxml.Room;
import io.pdfworks.engine.facilities.DocumentWriter;
import io.pdfworks.engine.prose.Block;
import io.pdfworks.engine.prose.Folio;
import io.pdfworks.engine.prose.Footnotes;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Picture;
import io.pdfworks.engine.prose.Prose;
import io.pdfworks.engine.prose.Run;
import io.pdfworks.engine.prose.Table;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import org.apache.poi.xwpf.usermodel.LineSpacingRule;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.apache.poi.xwpf.usermodel.XWPFParagraph;
import org.jspecify.annotations.Nullable;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTBody;

/** Lays a document's blocks one below the other, in a section for each size of paper. */
public final class WordFile {
  /** A page whose text ends above this share of its height was ended on purpose. */
  private static final double FULL_PAGE = 0.7;

  private final XWPFDocument file;
  private final Prose prose;
  private final DocumentWriter.Order order;
  private final List<Block> blocks;
  private final NavigableMap<Integer, Paper> papers;
  private final Footnotes footnotes;
  private final Spacing spacing;
  private final StyleSheet styles;
  private final Links links;
  private final Runs runs;
  private final Paragraphs paragraphs;
  private final Tables tables;
  private final Figures figures;

  /** Null at the start and behind a table. */
  private @Nullable XWPFParagraph last;

  public WordFile(XWPFDocument file, Prose prose, DocumentWriter.Order order) {
    this.file = file;
    this.prose = prose;
    this.order = order;
    Room room = new Room(order.monitor());
    blocks = Block.of(prose.folios());
    papers = Paper.byFirstPage(prose.folios());
    footnotes = new Footnotes(Notes.canCount(blocks) ? blocks : List.of());
    spacing = new Spacing(prose.folios());
    styles = new StyleSheet(prose.folios(), spacing);
    links = new Links(blocks);
    runs = new Runs(links, room);
    paragraphs = new Paragraphs(file, styles, spacing, runs, footnotes);
    tables = new Tables(file, paragraphs, links, room);
    figures = new Figures(room);
  }

  public void fill() throws IOException {
    Compatibility.declareCurrent(file);
    styles.writeTo(file, prose.language());
    CTBody body = file.getDocument().getBody();
    Map.Entry<Integer, Paper> section = papers.firstEntry();
    section.getValue().applyTo(body.addNewSectPr());
    new Edges(file, styles, runs, section.getValue()).write(prose.folios(), order.warnings());
    Set<Integer> freshPages = freshPages();
    for (Block block : blocks.stream().filter(block -> !footnotes.isReferredTo(block)).toList()) {
      Block.Part start = block.parts().getFirst();
      Map.Entry<Integer, Paper> own = papers.floorEntry(start.page());
      boolean startsSection = own.getKey() > section.getKey();
      if (startsSection) {
        lastParagraph().getCTPPr().setSectPr(body.getSectPr());
        body.unsetSectPr();
        own.getValue().applyTo(body.addNewSectPr());
        section = own;
      }
      boolean startsPage = !startsSection && start.pages().stream().anyMatch(freshPages::contains);
      write(block, section.getValue(), startsPage);
    }
    lastParagraph();
    links.warn(order.warnings());
  }

  private void write(Block block, Paper paper, boolean startsPage) throws IOException {
    if (block.first() instanceof Table table && table.columns() <= Tables.MOST_COLUMNS) {
      // A table has no space above it, and two that touch would become one.
      spacer(spacing.before(table).orElse(1), startsPage).setKeepNext(true);
      tables.write(block, paper.textWidth());
      last = null;
      return;
    }
    XWPFParagraph into = paragraph(startsPage);
    if (block.first() instanceof Paragraph first) {
      paragraphs.shape(into, first, Kind.of(first), paper.textWidth());
    }
    for (Block.Part part : block.parts()) {
      links.anchor(into, part.pages());
      switch (part.element()) {
        case Paragraph text ->
            paragraphs.write(into, text.runs(), Kind.of((Paragraph) block.first()), false);
        case Picture picture -> figures.write(into, picture, paper);
        case Table tooWide -> paragraphs.write(into, asLines(tooWide), Kind.NORMAL, false);
      }
    }
  }

  /** The pages that must begin a page in Word too. Elsewhere its text runs on. */
  private Set<Integer> freshPages() {
    Set<Integer> fresh = new HashSet<>();
    List<Folio> folios = prose.folios();
    for (int at = 1; at < folios.size(); at++) {
      Folio before = folios.get(at - 1);
      Paper paper = papers.floorEntry(before.number()).getValue();
      double end = before.body().stream().mapToDouble(e -> e.box().bottom()).max().orElse(0);
      boolean isSlide = before.width() > before.height() && startsWithHeading(folios.get(at));
      if (isSlide || end < paper.top() + FULL_PAGE * paper.textHeight()) {
        fresh.add(folios.get(at).number());
      }
    }
    return fresh;
  }

  private static boolean startsWithHeading(Folio folio) {
    return !folio.body().isEmpty()
        && folio.body().getFirst() instanceof Paragraph first
        && first.role() == Paragraph.Role.HEADING;
  }

  private static List<Run> asLines(Table table) {
    List<Run> lines = new ArrayList<>();
    for (Table.Cell cell : table.cells()) {
      cell.paragraphs().forEach(paragraph -> lines.addAll(paragraph.runs()));
      lines.add(Run.of(cell.column() + cell.columnSpan() < table.columns() ? "\t" : "\n"));
    }
    return lines;
  }

  private XWPFParagraph lastParagraph() {
    return last != null ? last : spacer(1, false);
  }

  private XWPFParagraph spacer(int points, boolean startsPage) {
    XWPFParagraph spacer = paragraph(startsPage);
    spacer.setSpacingBefore(0);
    spacer.setSpacingBetween(Math.max(1, points), LineSpacingRule.EXACT);
    return spacer;
  }

  private XWPFParagraph paragraph(boolean startsPage) {
    XWPFParagraph next = file.createParagraph();
    if (startsPage) {
      next.setPageBreak(true);
    }
    last = next;
    return next;
  }
}
