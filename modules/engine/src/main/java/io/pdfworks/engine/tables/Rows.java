package io.pdfworks.engine.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Tells the lines that start a row from those into which a cell has wrapped. */
final class Rows {
  /** One row. Entries of different tiers lie in the same lanes or in quite different ones. */
  record Row(List<Tier> tiers, List<Lanes.Entry> entries) {
    Tier last() {
      return tiers.get(tiers.size() - 1);
    }
  }

  /** What the rules say of the place above a tier. */
  enum Hint {
    APART,
    TOGETHER,
    NONE
  }

  /** In ems, from baseline to baseline. */
  private static final double INTERLEAVED = 0.85;

  private static final double WIDEST_LEADING = 1.6;

  private final Lanes lanes;

  /** Lines that are nearer than this are of one row, where rows are set wider than lines. */
  private final double wrapDistance;

  private Rows(List<Tier> tiers, Lanes lanes) {
    this.lanes = lanes;
    List<Double> steps = new ArrayList<>();
    for (int at = 1; at < tiers.size(); at++) {
      if (tiers.get(at).phrases().size() >= Math.max(2, 0.7 * lanes.count())) {
        steps.add(tiers.get(at).base() - tiers.get(at - 1).base());
      }
    }
    steps.sort(null);
    wrapDistance = steps.isEmpty() ? 0 : 0.85 * steps.get(steps.size() / 4);
  }

  static List<Row> of(List<Tier> tiers, Lanes lanes) {
    return of(tiers, lanes, _ -> Hint.NONE);
  }

  static List<Row> of(List<Tier> tiers, Lanes lanes, IntFunction<Hint> hints) {
    Rows judge = new Rows(tiers, lanes);
    List<Row> rows = new ArrayList<>();
    for (int at = 0; at < tiers.size(); at++) {
      List<Lanes.Entry> entries = lanes.entriesOf(tiers.get(at));
      Hint hint = at == 0 ? Hint.APART : hints.apply(at);
      if (hint == Hint.APART
          || (hint == Hint.NONE && opensLabel(tiers, at))
          || !judge.joins(rows.get(rows.size() - 1), tiers.get(at), entries, hint)) {
        rows.add(new Row(new ArrayList<>(), new ArrayList<>()));
      }
      rows.get(rows.size() - 1).tiers().add(tiers.get(at));
      rows.get(rows.size() - 1).entries().addAll(entries);
    }
    return rows;
  }

  /** The heights at which they part, rising strictly. */
  static List<Double> cutsBetween(List<Row> rows) {
    List<Double> cuts = new ArrayList<>();
    for (int at = 1; at < rows.size(); at++) {
      Tier upper = rows.get(at - 1).last();
      Tier lower = rows.get(at).tiers().get(0);
      cuts.add((upper.base() + lower.base()) / 2 - 0.28 * Math.min(upper.size(), lower.size()));
    }
    return cuts;
  }

  /** Whether it is the first line of a label that has its figures on the next. */
  private static boolean opensLabel(List<Tier> tiers, int at) {
    Tier tier = tiers.get(at);
    Tier next = tiers.get(Math.min(at + 1, tiers.size() - 1));
    return tier.isSingle()
        && !tier.first().startsSmall()
        && next.first().startsSmall()
        && next.phrases().get(next.phrases().size() - 1).isFigure();
  }

  private boolean joins(Row row, Tier tier, List<Lanes.Entry> entries, Hint hint) {
    if (entries.stream().anyMatch(entry -> clashes(entry, row))) {
      return false;
    }
    double step = tier.base() - row.last().base();
    if (hint == Hint.TOGETHER || step < INTERLEAVED * tier.size()) {
      return true;
    }
    if (step > WIDEST_LEADING * tier.size()) {
      return false;
    }
    Lanes.Entry opening = entries.get(0);
    if (entries.stream().anyMatch(entry -> entry.phrase().isFigure())) {
      // A label that wraps has its figures on its last line.
      Lanes.Entry label = row.entries().get(row.entries().size() - 1);
      return row.entries().stream().allMatch(opening::meets)
          && !label.phrase().text().endsWith(":")
          && (opening.phrase().startsSmall() || (step < wrapDistance && isFull(label, opening)));
    }
    boolean isFull = entries.size() == lanes.count();
    return step < wrapDistance
        || (!isFull && entries.stream().allMatch(entry -> goesOn(entry, row)));
  }

  private boolean goesOn(Lanes.Entry entry, Row row) {
    Lanes.Entry above = null;
    for (Lanes.Entry other : row.entries()) {
      above = other.meets(entry) ? other : above;
    }
    if (above == null || above.phrase().isFigure()) {
      return false;
    }
    boolean isKey = entry.from() == row.entries().get(0).from();
    String before = above.phrase().text();
    return (entry.phrase().startsSmall() && (!above.phrase().startsSmall() || isFull(above, entry)))
        || before.endsWith(",")
        || before.endsWith("-")
        || (!isKey && isFull(above, entry));
  }

  /** Whether the next line's first word would not have fitted. */
  private boolean isFull(Lanes.Entry line, Lanes.Entry next) {
    double room = lanes.right(line.to()) - lanes.left(line.from()) - line.phrase().box().width();
    return line.phrase().scraps().size() > 1
        && next.phrase().scraps().get(0).box().width() > room - line.phrase().size() / 2;
  }

  private static boolean clashes(Lanes.Entry entry, Row row) {
    boolean isValue = Figures.isValue(entry.phrase().text());
    return row.entries().stream()
        .filter(entry::meets)
        .anyMatch(above ->
            above.from() != entry.from()
                || above.to() != entry.to()
                || (isValue
                    && Figures.isValue(above.phrase().text())
                    && !above.phrase().text().endsWith(" to")));
  }
}
