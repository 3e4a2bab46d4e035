package io.pdfworks.engine.analysis;

import io.pdfworks.engine.analysis.draft.Draft;
import io.pdfworks.engine.analysis.draft.Figure;
import io.pdfworks.engine.analysis.draft.Part;
import io.pdfworks.engine.analysis.draft.Passage;
import io.pdfworks.engine.analysis.draft.Runs;
import io.pdfworks.engine.analysis.draft.Tabulation;
import io.pdfworks.engine.analysis.draft.TextLine;
import io.pdfworks.engine.prose.Element;
import io.pdfworks.engine.prose.Folio;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Paragraph.Role;
import io.pdfworks.engine.prose.Run;
import io.pdfworks.engine.prose.Table;
import io.pdfworks.engine.scene.layout.Scripts;
import io.pdfworks.engine.transcript.Hyphenation;
import java.util.List;

/** Makes the finished folio of a draft: lines are joined, and broken words are mended. */
final class Weaver {
  private static final int MOST_EMPTY_LINES = 2;

  private final Hyphenation hyphenation;

  /** It must have learned the whole document's words. */
  Weaver(Hyphenation hyphenation) {
    this.hyphenation = hyphenation;
  }

  Folio folioOf(Draft draft) {
    return new Folio(
        draft.number(),
        draft.page().width(),
        draft.page().height(),
        draft.body().stream().map(this::elementOf).toList(),
        paragraphsOf(draft.head()),
        paragraphsOf(draft.foot()),
        draft.isScan(),
        List.copyOf(draft.backdrop()));
  }

  private Element elementOf(Part part) {
    return switch (part) {
      case Passage passage -> paragraphOf(passage);
      case Figure figure -> figure.picture();
      case Tabulation table ->
          new Table(
              table.rows(),
              table.columnWidths(),
              table.headerRows(),
              table.cells().stream().map(this::cellOf).toList(),
              table.isRuled(),
              table.continues(),
              table.box());
    };
  }

  private Table.Cell cellOf(Tabulation.Cell cell) {
    return new Table.Cell(
        cell.row(),
        cell.column(),
        cell.rowSpan(),
        cell.columnSpan(),
        paragraphsOf(cell.passages()),
        cell.fill());
  }

  private List<Paragraph> paragraphsOf(List<Passage> passages) {
    return passages.stream().map(this::paragraphOf).toList();
  }

  private Paragraph paragraphOf(Passage passage) {
    String marker = passage.marker();
    List<Run> runs =
        passage.role() == Role.CODE
            ? listed(passage)
            : Runs.after(marker.length(), flowing(passage));
    // A bullet from a font of symbols has no letter that another font would show.
    boolean isSymbol =
        passage.role() == Role.BULLETED
            && (marker.isEmpty()
                || marker.charAt(0) >= '\ue000'
                || Scripts.isLetter(marker.charAt(0)));
    return new Paragraph(
        passage.role(),
        passage.level(),
        isSymbol ? "•" : marker,
        runs,
        Forms.of(passage),
        passage.continues(),
        passage.box());
  }

  private List<Run> flowing(Passage passage) {
    Runs runs = new Runs();
    List<TextLine> lines = passage.lines();
    Passage sequel = passage.sequel();
    for (int at = 0; at < lines.size(); at++) {
      runs.addAll(lines.get(at).runs());
      boolean isLast = at + 1 == lines.size();
      TextLine next = !isLast ? lines.get(at + 1) : sequel == null ? null : sequel.first();
      if (next != null && !joinsUp(lines.get(at).closing(), next.opening(), runs)) {
        if (isLast) {
          runs.append(" ");
        } else {
          runs.space();
        }
      }
    }
    return runs.toList();
  }

  /** Whether no space belongs between the two. A hyphen that only broke the word is taken off. */
  private boolean joinsUp(String end, String start, Runs runs) {
    if (!Hyphenation.isBroken(end, start)) {
      return !Hyphenation.needsSpace(end, start);
    }
    if (hyphenation.mend(end, start).length() < end.length() + start.length()) {
      runs.dropLastCharacter();
    }
    return true;
  }

  /** With its line ends, empty lines and indents. */
  private static List<Run> listed(Passage code) {
    Runs runs = new Runs();
    double left = code.lines().stream().mapToDouble(TextLine::left).min().orElse(0);
    double leading = Math.max(code.size(), Forms.leadingOf(code));
    TextLine above = null;
    for (TextLine line : code.lines()) {
      if (above != null) {
        int feeds = (int) ((line.base() - above.base()) / leading + 0.5);
        runs.append("\n".repeat(Math.max(1, Math.min(1 + MOST_EMPTY_LINES, feeds))));
      }
      runs.add(TextLine.spaces(line.left() - left, line.pitch()), line.runs().get(0).look(), null);
      runs.addAll(line.runs());
      above = line;
    }
    return runs.toList();
  }
}
