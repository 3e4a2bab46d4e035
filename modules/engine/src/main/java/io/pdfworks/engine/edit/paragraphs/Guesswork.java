package io.pdfworks.engine.edit.paragraphs;

import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.layout.Word;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;

/** A PDF keeps neither margins nor alignment nor typed line breaks. This infers them. */
final class Guesswork {
  /** In ems. Justified lines differ by this much, where punctuation hangs or widths are rounded. */
  private static final double SAME_EDGE = 0.25;

  /** In points. Chance makes edges meet less exactly than a program does. */
  private static final double EXACT = 0.4;

  /** In ems. A ragged paragraph may fall this far short of its column. */
  private static final double RAG = 4;

  private static final int LONGEST_LABEL = 6;

  private final List<Row> rows;
  private final Frame frame;
  private final Surroundings around;
  private final Bounds own;
  private final double em;
  private final boolean rightToLeft;
  private final Surroundings.Stretch free;
  private final Surroundings.Stretch column;
  private final Margins.Alignment alignment;
  private final BitSet typedBreaks = new BitSet();

  Guesswork(List<Row> rows, Frame frame, Bounds own, Surroundings around, boolean rightToLeft) {
    this.rows = rows;
    this.frame = frame;
    this.own = own;
    this.around = around;
    this.rightToLeft = rightToLeft;
    em = rows.get(0).em();
    free = around.freeBeside(rows, own);
    column = around.column(own, em);
    alignment = rows.size() == 1 ? ofOneLine() : ofSeveralLines();
    findTypedBreaks();
  }

  /** Whether the row ends where its author ended it, and not for want of room. */
  boolean endsInTypedBreak(int row) {
    return typedBreaks.get(row);
  }

  Margins margins() {
    boolean hasWrapped = typedBreaks.cardinality() < rows.size() - 1;
    double reach = hasWrapped ? RAG * em : Bounds.ALL.right();
    double left = Math.min(own.left(), Math.max(free.left(), column.left()));
    double right = Math.max(own.right(), Math.min(free.right(), column.right()));
    left = own.left() - left > reach ? own.left() : left;
    right = right - own.right() > reach ? own.right() : right;
    Row first = rows.get(0);
    Row last = rows.get(rows.size() - 1);
    List<Double> indents =
        rows.stream()
            .map(row -> rightToLeft ? last.right() - row.right() : row.left() - last.left())
            .toList();
    if (rows.size() == 1 && isAllAmounts()) {
      // Figures of a table are never wrapped. They stick out, and that is a warning.
      left = around.page().left();
    }
    double centre = first.centre();
    double half = Math.max(own.width() / 2, Math.min(centre - left, right - centre));
    return switch (alignment) {
      case LEFT ->
          rows.size() == 1
              ? new Margins(alignment, first.left() + hang(), right, List.of(-hang()))
              : new Margins(alignment, last.left(), right, rightToLeft ? List.of() : indents);
      case RIGHT -> new Margins(alignment, left, last.right(), rightToLeft ? indents : List.of());
      case CENTER -> new Margins(alignment, centre - half, centre + half, List.of());
      case JUSTIFY ->
          rightToLeft
              ? new Margins(alignment, first.left(), last.right(), indents)
              : new Margins(alignment, last.left(), first.right(), indents);
    };
  }

  /** A line that starts with a number or a bullet and a tab would wrap to where its text starts. */
  private double hang() {
    Row row = rows.get(0);
    List<Double> gaps = row.gaps(frame);
    boolean hasLabel =
        !gaps.isEmpty()
            && gaps.get(0) > 0.6 * em
            && row.words().get(0).text().length() <= LONGEST_LABEL;
    return hasLabel ? Row.leftOf(row.words().get(1).glyphs(), frame) - row.left() : 0;
  }

  private Margins.Alignment ofSeveralLines() {
    List<Row> butFirst = rows.subList(1, rows.size());
    List<Row> butLast = rows.subList(0, rows.size() - 1);
    boolean startsAlike = agree(butFirst, rightToLeft ? Row::right : Row::left);
    boolean endsAlike = agree(butLast, rightToLeft ? Row::left : Row::right);
    if (agree(rows, Row::centre) && !agree(rows, Row::left)) {
      return Margins.Alignment.CENTER;
    }
    if (agree(rows, rightToLeft ? Row::left : Row::right)
        && (rows.size() == 2
            ? Math.abs(rows.get(0).width() - rows.get(1).width()) > RAG * em
            : !startsAlike)) {
      return rightToLeft ? Margins.Alignment.LEFT : Margins.Alignment.RIGHT;
    }
    return endsAlike && showsJustification(butLast) ? Margins.Alignment.JUSTIFY : natural();
  }

  /**
   * A few lines end alike by chance. Justified ones end exactly alike, or differ in their spaces.
   */
  private boolean showsJustification(List<Row> full) {
    double natural =
        Row.median(rows.get(full.size()).gaps(frame), Row.median(full.get(0).gaps(frame), 0));
    boolean isStretched =
        full.stream()
            .anyMatch(row ->
                row.words().size() > 2
                    && Math.abs(Row.median(row.gaps(frame), 0) - natural) > em / 40);
    boolean isExact =
        full.size() > 1 && Math.abs(full.get(0).right() - full.get(1).right()) < em / 100;
    return isStretched
        || (own.width() > Surroundings.NARROWEST_COLUMN * em && (isExact || full.size() > 2));
  }

  private Margins.Alignment ofOneLine() {
    double centre = rows.get(0).centre();
    List<Bounds> near =
        around.stacked(own).stream()
            .map(Surroundings.Neighbour::bounds)
            .filter(other -> Surroundings.gapBetween(other, own) < 3 * em)
            .filter(other -> !isExact(other.width(), own.width()))
            .limit(2)
            .toList();
    if (near.stream().anyMatch(other -> isExact(other.left(), own.left()))
        || Math.abs(own.left() - column.left()) < em / 2) {
      return natural();
    }
    Bounds page = around.page();
    if (near.stream().anyMatch(other -> isExact((other.left() + other.right()) / 2, centre))
        || Math.abs(centre - column.centre()) < SAME_EDGE * em
        || Math.abs(centre - (page.left() + page.right()) / 2) < SAME_EDGE * em
        || (Math.abs(centre - free.centre()) < EXACT && own.left() - free.left() > em)) {
      return Margins.Alignment.CENTER;
    }
    boolean hugsRight =
        near.stream().anyMatch(other -> isExact(other.right(), own.right()))
            || (isExact(own.right(), column.right()) && own.left() > column.centre())
            || isAllAmounts();
    return hugsRight ? Margins.Alignment.RIGHT : natural();
  }

  private void findTypedBreaks() {
    if (alignment == Margins.Alignment.JUSTIFY) {
      return;
    }
    boolean isNarrow = own.width() <= Surroundings.NARROWEST_COLUMN * em;
    for (int at = 1; at < rows.size(); at++) {
      List<Word> words = rows.get(at).words();
      List<Glyph> next = words.get(rightToLeft ? words.size() - 1 : 0).glyphs();
      double wanted = Row.rightOf(next, frame) - Row.leftOf(next, frame) + 2 * em;
      Row row = rows.get(at - 1);
      double taken = alignment == Margins.Alignment.LEFT ? row.right() - own.left() : row.width();
      // The longest line of an address or of a list of sentences did not end for want of room.
      boolean endsSentence = row.words().get(row.words().size() - 1).text().matches(".*[.!?:]");
      double room =
          isNarrow || (endsSentence && rows.size() == 2)
              ? Math.max(own.width(), roomToGrow())
              : own.width();
      typedBreaks.set(at - 1, taken + wanted < room);
    }
    if (2 * typedBreaks.cardinality() >= rows.size()) {
      typedBreaks.set(0, rows.size() - 1);
    }
  }

  private double roomToGrow() {
    double toLeft = own.left() - Math.max(free.left(), column.left());
    double toRight = Math.min(free.right(), column.right()) - own.right();
    return own.width()
        + switch (alignment) {
          case CENTER -> 2 * Math.min(toLeft, toRight);
          case RIGHT -> toLeft;
          case LEFT, JUSTIFY -> toRight;
        };
  }

  private Margins.Alignment natural() {
    return rightToLeft ? Margins.Alignment.RIGHT : Margins.Alignment.LEFT;
  }

  private boolean agree(List<Row> some, Function<Row, Double> edge) {
    double first = edge.apply(some.get(0));
    return some.stream().allMatch(row -> Math.abs(edge.apply(row) - first) < SAME_EDGE * em);
  }

  private static boolean isExact(double a, double b) {
    return Math.abs(a - b) < EXACT;
  }

  private boolean isAllAmounts() {
    return rows.get(0).words().stream().allMatch(word -> isAmount(word.text()));
  }

  private static boolean isAmount(String word) {
    return word.matches("[-(]?[$€£]?[0-9][0-9,.']*[.,][0-9][0-9]\\)?");
  }
}
