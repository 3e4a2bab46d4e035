package io.pdfworks.engine.compare.report;

import io.pdfworks.engine.compare.Change;
import io.pdfworks.engine.compare.Comparison;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.text.TextLine;
import java.util.ArrayList;
import java.util.List;

/** The first pages of the report: the summary, and then the changes in a table. */
final class Listing {
  /** Nobody reads a longer list. The pages are still marked, and the JSON has them all. */
  private static final int MOST_LISTED = 2000;

  private static final int MOST_LINES = 6;
  private static final double SIZE = 9;
  private static final double PITCH = 12;
  private static final double LEFT = Canvas.MARGIN;
  private static final double RIGHT = Canvas.WIDTH - Canvas.MARGIN;
  private static final double KIND = LEFT + 32;
  private static final double OLD = LEFT + 160;
  private static final double NEW = (OLD + RIGHT) / 2;
  private static final double PAGE_COLUMN = 34;

  private final Type type;
  private final List<Canvas> pages = new ArrayList<>();
  private Canvas canvas;
  private double y = Canvas.TOP;

  private Listing(Type type) {
    this.type = type;
    canvas = new Canvas(type);
    pages.add(canvas);
  }

  static List<Canvas> of(Comparison comparison, Type type, Progress progress) {
    Listing listing = new Listing(type);
    listing.summary(comparison);
    List<Change> changes = comparison.changes();
    for (int at = 0; at < Math.min(changes.size(), MOST_LISTED); at++) {
      progress.checkpoint();
      listing.row(at + 1, changes.get(at));
    }
    if (changes.size() > MOST_LISTED) {
      listing.paragraph(
          "The list ends after "
              + Wording.count(MOST_LISTED, "change")
              + ". The rest are marked on the pages, and are in the JSON.",
          Ink.QUIET);
    }
    return listing.pages;
  }

  private void summary(Comparison comparison) {
    canvas.text(Summary.headline(comparison), 22, true, Ink.TEXT, LEFT, y -= 22);
    y -= 8;
    paragraph("Old: " + Summary.of(comparison.old()), Ink.OLD);
    paragraph("New: " + Summary.of(comparison.fresh()), Ink.NEW);
    y -= 6;
    Summary.findings(comparison).forEach(finding -> paragraph(finding, Ink.TEXT));
    y -= 14;
  }

  private void paragraph(String text, Ink ink) {
    List<TextLine> lines = type.lines(text, (RIGHT - LEFT) / 11, 3);
    makeRoom(16 * lines.size());
    lines.forEach(line -> canvas.line(line, 11, ink.strong(), LEFT, y -= 16));
  }

  private void row(int number, Change change) {
    double room = (NEW - OLD - PAGE_COLUMN - 8) / SIZE;
    List<TextLine> kind = type.lines(Summary.label(change), (OLD - KIND - 4) / SIZE, 3);
    List<TextLine> old = type.lines(change.old().text(), room, MOST_LINES);
    List<TextLine> fresh = type.lines(change.fresh().text(), room, MOST_LINES);
    double height = PITCH * Math.max(kind.size(), Math.max(old.size(), fresh.size())) + 7;
    if (makeRoom(height + 2 * PITCH) || number == 1) {
      y -= PITCH;
      canvas.text("Change", SIZE, true, Ink.TEXT, LEFT + 4, y);
      canvas.text("Old", SIZE, true, Ink.OLD, OLD, y);
      canvas.text("New", SIZE, true, Ink.NEW, NEW, y);
      y -= 6;
    }
    if (number % 2 == 1) {
      canvas.fill(Ink.TEXT.pale(), new Bounds(LEFT, y - height, RIGHT, y));
    }
    canvas.text(Integer.toString(number), SIZE, true, Ink.TEXT, LEFT + 4, y - PITCH);
    cell(kind, Ink.TEXT, KIND);
    side(change.old(), old, Ink.of(change, true), OLD);
    side(change.fresh(), fresh, Ink.of(change, false), NEW);
    y -= height;
  }

  private void side(Change.Side side, List<TextLine> lines, Ink ink, double x) {
    if (side.page() > 0) {
      canvas.text("p. " + side.page(), SIZE, false, Ink.QUIET, x, y - PITCH);
    }
    cell(lines, ink, x + PAGE_COLUMN);
  }

  private void cell(List<TextLine> lines, Ink ink, double x) {
    for (int at = 0; at < lines.size(); at++) {
      canvas.line(lines.get(at), SIZE, ink.strong(), x, y - PITCH * (at + 1));
    }
  }

  /** Says whether that took a new page. */
  private boolean makeRoom(double height) {
    boolean isFull = y - height < Canvas.BOTTOM;
    if (isFull) {
      canvas = new Canvas(type);
      pages.add(canvas);
      y = Canvas.TOP;
    }
    return isFull;
  }
}
