package io.pdfworks.engine.compare.report;

import io.pdfworks.engine.compare.Change;
import io.pdfworks.engine.compare.Comparison;
import io.pdfworks.engine.compare.PagePair;
import io.pdfworks.engine.compare.Place;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.structure.PageFrame;
import io.pdfworks.engine.text.TextLine;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Draws two pages side by side with their changes marked, or one over the other. */
final class Spreads {
  /** Multiplied, the two give nearly black. */
  private static final String ONLY_OLD = "1 .12 .1";

  private static final String ONLY_NEW = "0 .6 1";
  private static final double GAP = 24;
  private static final double TOP = Canvas.TOP - 18;
  private static final double HALF = (Canvas.WIDTH - 2 * Canvas.MARGIN - GAP) / 2;
  private static final double TAG = 6;

  /** One box of the change that has that number in the list. */
  private record Spot(int number, Change change, Bounds box, boolean isFirstOnPage) {}

  private final Comparison comparison;
  private final Type type;
  private final Map<Integer, List<Spot>> oldSpots = new HashMap<>();
  private final Map<Integer, List<Spot>> newSpots = new HashMap<>();

  Spreads(Comparison comparison, Type type) {
    this.comparison = comparison;
    this.type = type;
    int number = 0;
    for (Change change : comparison.changes()) {
      number++;
      index(number, change, change.old(), oldSpots);
      index(number, change, change.fresh(), newSpots);
    }
  }

  Canvas sideBySide(PagePair pair) {
    Canvas canvas = new Canvas(type);
    half(canvas, true, pair.old(), Canvas.MARGIN);
    half(canvas, false, pair.fresh(), Canvas.MARGIN + HALF + GAP);
    return canvas;
  }

  Canvas overlay(PagePair pair) {
    Canvas canvas = new Canvas(type);
    String title = "Old page " + pair.old() + " and new page " + pair.fresh() + ", overlaid";
    double x = Canvas.MARGIN + canvas.text(title, 11, true, Ink.TEXT, Canvas.MARGIN, TOP + 8);
    x = key(canvas, ONLY_OLD, "Red: only in the old", x);
    x = key(canvas, ONLY_NEW, "Blue: only in the new", x);
    key(canvas, Ink.TEXT.strong(), "Black: in both", x);
    Facsimile old = Facsimile.of(comparison.old(), pair.old());
    Facsimile fresh = Facsimile.of(comparison.fresh(), pair.fresh());
    Bounds room = new Bounds(Canvas.MARGIN, Canvas.BOTTOM, Canvas.WIDTH - Canvas.MARGIN, TOP);
    canvas.form(old.form(ONLY_OLD), fitted(old.frame(), room), false);
    canvas.form(fresh.form(ONLY_NEW), fitted(fresh.frame(), room), true);
    outline(canvas, fresh.frame(), fitted(fresh.frame(), room));
    return canvas;
  }

  private static double key(Canvas canvas, String color, String meaning, double after) {
    canvas.fill(color, new Bounds(after + 20, TOP + 7.5, after + 28, TOP + 15.5));
    return after + 32 + canvas.text(meaning, 9, false, Ink.QUIET, after + 32, TOP + 8);
  }

  private void half(Canvas canvas, boolean isOld, int page, double left) {
    Bounds room = new Bounds(left, Canvas.BOTTOM, left + HALF, TOP);
    if (page == 0) {
      canvas.fill(Ink.TEXT.pale(), room);
      String missing = isOld ? "The old version has no such page." : "This page was removed.";
      canvas.text(missing, 11, false, Ink.QUIET, left + GAP, TOP - 1.5 * GAP);
      return;
    }
    String title = (isOld ? "Old" : "New") + ", page " + page;
    canvas.text(title, 11, true, isOld ? Ink.OLD : Ink.NEW, left, TOP + 8);
    Facsimile shown = Facsimile.of(isOld ? comparison.old() : comparison.fresh(), page);
    Matrix place = fitted(shown.frame(), room);
    canvas.form(shown.form(null), place, false);
    Bounds paper = outline(canvas, shown.frame(), place);
    Matrix onSheet = shown.frame().toDisplay().then(place);
    BitSet tagged = new BitSet();
    for (Spot spot : (isOld ? oldSpots : newSpots).getOrDefault(page, List.of())) {
      Bounds box = spot.box.toArea().transformed(onSheet).bounds().intersection(paper);
      Ink ink = Ink.of(spot.change, isOld);
      if (!box.isEmpty()) {
        mark(canvas, spot.change, ink, box, isOld);
        // Of two numbers that would lie on each other, the first is shown.
        int row = (int) (box.top() / TAG + 0.5);
        if (spot.isFirstOnPage && !tagged.get(row)) {
          TextLine tag = type.line(Integer.toString(spot.number), true);
          double x = paper.left() - 2 - TAG * tag.width();
          canvas.line(tag, TAG, ink.strong(), x, (row - 1) * TAG + 0.5);
          tagged.set(row);
        }
      }
    }
  }

  private static void mark(Canvas canvas, Change change, Ink ink, Bounds box, boolean isOld) {
    if (change.subject() != Change.Subject.TEXT) {
      canvas.frame(ink.strong(), 1, box);
    } else if (isOld ? change.showsOld() : change.showsNew()) {
      canvas.tint(ink.pale(), box.grown(0.5));
      canvas.frame(ink.strong(), 0.2, box.grown(0.5));
    } else {
      canvas.fill(Ink.of(change, !isOld).strong(), box.grown(0.5));
    }
  }

  private static Bounds outline(Canvas canvas, PageFrame frame, Matrix place) {
    Bounds paper =
        new Bounds(0, 0, frame.width(), frame.height()).toArea().transformed(place).bounds();
    canvas.frame(Ink.QUIET.pale(), 0.5, paper);
    return paper;
  }

  /** At the top of the room, and in its middle. */
  private static Matrix fitted(PageFrame frame, Bounds room) {
    double scale = Math.min(room.width() / frame.width(), room.height() / frame.height());
    double left = room.left() + (room.width() - scale * frame.width()) / 2;
    return new Matrix(scale, 0, 0, scale, left, room.top() - scale * frame.height());
  }

  private static void index(
      int number, Change change, Change.Side side, Map<Integer, List<Spot>> spots) {
    int page = 0;
    for (Place place : side.places()) {
      Spot spot = new Spot(number, change, place.box(), place.page() != page);
      page = place.page();
      spots.computeIfAbsent(page, _ -> new ArrayList<>()).add(spot);
    }
  }
}
