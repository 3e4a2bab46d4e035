package io.pdfworks.engine.form.propose;

import io.pdfworks.engine.geometry.Bounds;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the boxes and table cells that are empty, or hold only a label. */
final class Cells {
  private static final double NARROWEST = 12;

  /** A row with so many values is one of data, whatever gaps it has. */
  private static final int VALUES_OF_DATA = 3;

  private static final int LONG_COLUMN = 5;

  private final Tables tables;
  private final Labels labels;

  private Cells(Tables tables, Labels labels) {
    this.tables = tables;
    this.labels = labels;
  }

  static List<Spot> in(Tables tables, Survey survey) {
    Cells search = new Cells(tables, survey.labels());
    List<Spot> spots = new ArrayList<>();
    for (Cell cell : tables.cells()) {
      survey.progress().checkpoint();
      if (cell.box().width() >= NARROWEST && survey.lines().isClear(cell.bay().inside())) {
        (cell.isBlank() ? search.blank(cell) : search.labelled(cell)).ifPresent(spots::add);
      }
    }
    return spots;
  }

  private Optional<Spot> blank(Cell cell) {
    Bounds box = cell.text().isEmpty() ? lastLineIfNumbered(cell.box().grown(-1)) : beside(cell);
    List<Cell> above = tables.above(cell);
    List<Cell> below = tables.below(cell);
    if (above.isEmpty() && below.isEmpty()) {
      boolean isNamed =
          labels.wordingBefore(box, Labels.REACH).or(() -> labels.above(box, 14)).isPresent();
      boolean isSure =
          isNamed && cell.bay().isBoxed() && tables.rightOf(cell).isEmpty() && !isInRowOfData(cell);
      // A low strip without a label is only the gap between two frames.
      return Optional.of(Spot.text(box, labels.nearest(box), isSure))
          .filter(spot -> !spot.label().isEmpty() || box.height() > Spot.LINE_HEIGHT);
    }
    // The topmost cell may be a heading, and in a long column the next one too. Values under those
    // make it a column of data.
    int headings = above.size() + below.size() >= LONG_COLUMN ? 2 : 1;
    List<Cell> others = new ArrayList<>(above.subList(0, Math.max(0, above.size() - headings)));
    others.addAll(below);
    long values = others.stream().filter(Cell::holdsValue).count();
    if (3 * values > others.size() + 1
        || (above.isEmpty() && !below.get(0).isBlank() && !below.get(0).isCaptioned())) {
      return Optional.empty();
    }
    String heading =
        above.stream().map(Cell::wording).filter(words -> !words.isEmpty()).findFirst().orElse("");
    String row = labels.wordingBefore(box, 3 * Labels.REACH).map(Phrase::text).orElse("");
    String label =
        row.isEmpty() || heading.isEmpty() ? row + heading : Names.tidied(row) + ", " + heading;
    boolean isSure =
        !label.isEmpty()
            && others.size() >= (heading.isEmpty() ? 1 : 2)
            && others.stream().allMatch(Cell::isBlank)
            && !isInRowOfData(cell);
    return Optional.of(Spot.text(box, label, isSure));
  }

  private Optional<Spot> labelled(Cell cell) {
    Bounds box = cell.box().grown(-1);
    List<Cell> below = tables.below(cell);
    boolean isPrompt = cell.last().isPrompt();
    // The answer then goes into the cell beside or under it.
    boolean namesAnother =
        tables.rightOf(cell).filter(Cell::isBlank).isPresent()
            || (!below.isEmpty() && below.get(0).isBlank());
    boolean headsList =
        below.stream().limit(VALUES_OF_DATA).filter(Cell::holdsValue).count() == VALUES_OF_DATA;
    if (namesAnother || headsList || isInRowOfData(cell)) {
      return Optional.empty();
    }
    if (cell.isCaptioned()) {
      Bounds beneath =
          new Bounds(box.left(), box.bottom(), box.right(), cell.last().box().bottom() - 2);
      return Optional.of(Spot.text(beneath, cell.wording(), isPrompt));
    }
    boolean isStrip =
        cell.last().isSmall()
            && box.height() < Spot.LINE_HEIGHT
            && below.size() + tables.above(cell).size() < 2;
    if (cell.leavesRoomBeside() && !cell.wording().isEmpty() && (isPrompt || isStrip)) {
      return Optional.of(
          Spot.text(
              beside(cell),
              cell.wording(),
              isPrompt && tables.rightOf(cell).filter(Cell::holdsValue).isEmpty()));
    }
    return Optional.empty();
  }

  private boolean isInRowOfData(Cell cell) {
    return tables.row(cell).stream().filter(Cell::holdsValue).limit(VALUES_OF_DATA).count()
        == VALUES_OF_DATA;
  }

  /** The rest of the line that the cell's text is on. */
  private static Bounds beside(Cell cell) {
    Bounds text = cell.last().box();
    Bounds line =
        new Bounds(text.right() + 2, text.bottom() - 7, cell.box().right(), text.top() + 7);
    return line.intersection(cell.box().grown(-1));
  }

  /** A tax form's cell is as tall as its question, and is filled in beside the line's number. */
  private Bounds lastLineIfNumbered(Bounds box) {
    Bounds line =
        new Bounds(
            box.left(),
            box.bottom(),
            box.right(),
            Math.min(box.top(), box.bottom() + Spot.LINE_HEIGHT));
    boolean isNumbered =
        labels
            .before(line, 12)
            .filter(phrase -> Labels.startsWithDigit(phrase.text()) && !Labels.isWording(phrase))
            .isPresent();
    return isNumbered ? line : box;
  }
}
