package io.pdfworks.engine.tables;

import io.pdfworks.engine.prose.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Makes a table of tiers whose words line up, with whatever level rules it has as hints. */
final class Alignment {
  private static final int MOST_HEADER_LINES = 10;
  private static final double MARGIN = 2;

  /** In ems, of the white between two lines of one paragraph. */
  private static final double TIGHT = 0.65;

  private final List<Tier> tiers;
  private final Ruling ruling;
  private final Lanes lanes;
  private final Box box;

  /** For each tier, whether a rule across the table lies between it and the one above. */
  private final boolean[] ruled;

  Alignment(List<Tier> tiers, Ruling ruling) {
    this.tiers = tiers;
    this.ruling = ruling;
    lanes = Lanes.of(tiers);
    box = tiers.stream().map(Tier::box).reduce(Box::union).orElseThrow();
    ruled = new boolean[tiers.size()];
    for (int at = 1; at < tiers.size(); at++) {
      ruled[at] = ruling.isCrossed(box, tiers.get(at - 1).base(), tiers.get(at).box().centreY());
    }
  }

  Grid grid() {
    int header = headerLines();
    boolean isRowRuled = isRowRuled(header);
    List<Rows.Row> rows = Rows.of(tiers, lanes, at -> hintAbove(at, header, isRowRuled));
    List<Plot> plots = new ArrayList<>();
    int headerRows = 0;
    for (int row = 0, lines = 0; row < rows.size(); row++) {
      lines += rows.get(row).tiers().size();
      headerRows += lines <= header ? 1 : 0;
      plots.addAll(plotsOf(rows.get(row), row, lines < header));
    }
    List<Double> ys = new ArrayList<>(Rows.cutsBetween(rows));
    ys.add(0, box.top() - MARGIN);
    ys.add(box.bottom() + MARGIN);
    return Grid.filled(edges(), ys, plots, headerRows, false);
  }

  private Rows.Hint hintAbove(int at, int header, boolean isRowRuled) {
    Tier upper = tiers.get(at - 1);
    Tier tier = tiers.get(at);
    if (ruled[at] || at == header) {
      return Rows.Hint.APART;
    }
    if (at < header) {
      boolean isUnderGroup =
          ruling.dividersBetween(upper.base(), tier.box().centreY()).stream()
              .anyMatch(rule -> rule.length() > 2 * box.width() / lanes.count());
      return isUnderGroup ? Rows.Hint.APART : Rows.Hint.TOGETHER;
    }
    boolean isClose = tier.isSingle() || upper.gapTo(tier) < TIGHT;
    return isRowRuled && isClose ? Rows.Hint.TOGETHER : Rows.Hint.NONE;
  }

  private List<Double> edges() {
    List<Double> xs = new ArrayList<>(List.of(box.left() - MARGIN));
    for (int lane = 1; lane < lanes.count(); lane++) {
      // Text starts at its column's left, and figures end at theirs' right.
      double gutter = lanes.left(lane) - lanes.right(lane - 1);
      xs.add(lanes.left(lane) - Math.min(gutter / 2, 12));
    }
    xs.add(box.right() + MARGIN);
    return xs;
  }

  private List<Plot> plotsOf(Rows.Row row, int index, boolean headsOthers) {
    SortedMap<Integer, Plot> plots = new TreeMap<>();
    for (Lanes.Entry entry : row.entries()) {
      Lanes.Entry placed = headsOthers ? widened(entry, row) : entry;
      plots
          .computeIfAbsent(
              placed.from(),
              from -> new Plot(index, from, 1, placed.to() - from + 1, new ArrayList<>()))
          .scraps()
          .addAll(entry.phrase().scraps());
    }
    return List.copyOf(plots.values());
  }

  /** A heading over several columns is as wide as the rule under it. */
  private Lanes.Entry widened(Lanes.Entry entry, Rows.Row row) {
    Box words = entry.phrase().box();
    for (Rule rule :
        ruling.dividersBetween(row.last().base(), row.last().base() + row.last().size())) {
      Box under = new Box(rule.from(), rule.at(), rule.length(), 0);
      Lanes.Entry wide = lanes.entryOf(new Phrase(entry.phrase().scraps(), under));
      boolean isAlone =
          row.entries().stream().allMatch(other -> other.meets(entry) || !other.meets(wide));
      if (isAlone
          && wide.from() <= entry.from()
          && wide.to() >= entry.to()
          && rule.length() >= words.width()
          && wide.to() - wide.from() + 1 < lanes.count()) {
        return wide;
      }
    }
    return entry;
  }

  /** Up to the last rule above the first values, or else up to the last line of headings. */
  private int headerLines() {
    int values = 0;
    while (values < tiers.size() && !hasValues(tiers.get(values))) {
      values++;
    }
    if (values > MOST_HEADER_LINES || values == tiers.size()) {
      int rule =
          IntStream.range(1, Math.min(4, tiers.size()))
              .filter(at -> ruled[at])
              .findFirst()
              .orElse(0);
      return rule > 0 ? rule : isBold(tiers.get(0)) && !isBold(tiers.get(tiers.size() - 1)) ? 1 : 0;
    }
    int end = values;
    while (end > 0
        && !ruled[end]
        && tiers.get(end - 1).isSingle()
        && lanes.entryOf(tiers.get(end - 1).first()).from() == 0) {
      end--;
    }
    // Headings may be figures too, as ages and sizes are.
    boolean isOnlyRuleAtTop = tiers.size() > 3 && ruled[1] && !ruled[2] && !ruled[3];
    for (int at = 1; at < end; at++) {
      if (ruled[at]
          && !tiers.get(at - 1).isSingle()
          && lanes.fitsIn(tiers.get(at - 1)) >= lanes.count() - 1) {
        return at;
      }
    }
    return end == 0 && isOnlyRuleAtTop ? 1 : end;
  }

  private boolean isRowRuled(int header) {
    int rules = 0;
    int openings = 0;
    for (int at = header + 1; at < tiers.size(); at++) {
      Tier tier = tiers.get(at);
      rules += ruled[at] ? 1 : 0;
      openings +=
          !tier.isSingle() && !tier.first().startsSmall() && lanes.entryOf(tier.first()).from() == 0
              ? 1
              : 0;
    }
    return rules > 1 && 3 * rules >= 2 * openings;
  }

  private static boolean hasValues(Tier tier) {
    long values = tier.phrases().stream().filter(phrase -> Figures.isValue(phrase.text())).count();
    return !tier.isSingle() && values > 0 && 4 * values >= tier.phrases().size();
  }

  private static boolean isBold(Tier tier) {
    return tier.phrases().stream().allMatch(phrase -> phrase.scraps().get(0).isBold());
  }
}
