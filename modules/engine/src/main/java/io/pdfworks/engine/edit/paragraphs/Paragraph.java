package io.pdfworks.engine.edit.paragraphs;

import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Show;
import io.pdfworks.engine.scene.layout.Block;
import io.pdfworks.engine.transcript.Hyphenation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.pdfbox.cos.COSName;

/** A block of text as the file has it, measured so that it can be set again. */
public final class Paragraph {
  /** In ems, where the paragraph shows none of its own. */
  private static final double USUAL_SPACE = 0.27;

  private static final double USUAL_PITCH = 1.2;

  /** In ems. Less is kerning. */
  private static final double LEAST_TRACKING = 0.015;

  private final Block block;
  private final Frame frame;
  private final List<Row> rows;
  private final Surroundings surroundings;
  private final Bounds extent;
  private final double em;
  private final boolean rightToLeft;
  private final Margins margins;
  private final double space;
  private final List<Piece> pieces;
  private final double tracking;

  Paragraph(
      Block block,
      Frame frame,
      List<Row> rows,
      Surroundings surroundings,
      Hyphenation hyphenation) {
    this.block = block;
    this.frame = frame;
    this.rows = rows;
    this.surroundings = surroundings;
    extent = measureExtent();
    em = Row.median(rows.stream().map(Row::em).toList(), 0);
    rightToLeft = Writing.isRightToLeft(block.text());
    Guesswork guesses = new Guesswork(rows, frame, extent, surroundings, rightToLeft);
    margins = guesses.margins();
    space = measureSpace();
    pieces =
        new Cutter(rows, frame, margins, space, rightToLeft)
            .cut(guesses::endsInTypedBreak, hyphenation);
    tracking = measureTracking();
  }

  public Block block() {
    return block;
  }

  public Frame frame() {
    return frame;
  }

  /** In its frame. */
  public Bounds extent() {
    return extent;
  }

  public List<Row> rows() {
    return rows;
  }

  public List<Piece> pieces() {
    return pieces;
  }

  public Margins margins() {
    return margins;
  }

  public Surroundings surroundings() {
    return surroundings;
  }

  public boolean isRightToLeft() {
    return rightToLeft;
  }

  /** With a line feed only where one was typed. */
  public String text() {
    return pieces.stream().map(Piece::text).collect(Collectors.joining());
  }

  /** Those that lose their hyphen in {@link #text}, each with it. */
  public List<String> splitWords() {
    return pieces.stream()
        .filter(piece -> piece.kind() == Piece.Kind.HYPHEN)
        .map(piece -> Piece.wordAround(pieces, piece.place(), "-"))
        .toList();
  }

  /**
   * What follows a wide gap stays where it was, as at a tab stop, while there is room before it.
   */
  public List<Piece> withTabStops(List<Piece> changed) {
    boolean startsLeft =
        margins.alignment() == Margins.Alignment.LEFT
            || margins.alignment() == Margins.Alignment.JUSTIFY;
    List<Piece> all = new ArrayList<>(changed);
    double pen = rows.get(0).left();
    for (int at = 0; startsLeft && !rightToLeft && at < all.size(); at++) {
      Piece piece = all.get(at);
      pen += at == 0 ? 0 : between(all.get(at - 1), piece);
      if (piece.kind() == Piece.Kind.TAB && piece.width() > space) {
        piece = piece.withWidth(Math.max(space, piece.start() + piece.width() - pen));
        all.set(at, piece);
      }
      pen = endsRow(piece) ? rows.get(piece.row() + 1).left() : pen + piece.width();
    }
    return all;
  }

  /** Whether it is the last of one of the file's rows, and another follows. */
  public boolean endsRow(Piece piece) {
    int next = piece.place() + 1;
    return piece.place() != Piece.NEW
        && next < pieces.size()
        && pieces.get(next).row() != piece.row();
  }

  public double em() {
    return em;
  }

  /** From one baseline to the next. */
  public double pitch() {
    double height = rows.get(0).baseline() - rows.get(rows.size() - 1).baseline();
    return height > 0 ? height / (rows.size() - 1) : USUAL_PITCH * em();
  }

  /** Of a line of the file, or of one that is added below them. */
  public double baselineOf(int line) {
    int row = Math.min(line, rows.size() - 1);
    return rows.get(row).baseline() - (line - row) * pitch();
  }

  /** The width of a space that is neither stretched nor squeezed. */
  public double space() {
    return space;
  }

  /** What goes between two pieces that stand side by side: their kerning, or the letter spacing. */
  public double between(Piece before, Piece after) {
    if (before.isGap() || after.isGap()) {
      return 0;
    }
    return after.follows(before) && before.row() == after.row()
        ? Math.max(
            after.start() - before.start() - before.width(),
            before.start() - after.start() - after.width())
        : tracking;
  }

  /** The glyph that the most letters look like. */
  public Glyph usualGlyph() {
    Map<String, Integer> counts = new HashMap<>();
    Glyph usual = pieces.get(0).model();
    int most = 0;
    for (Piece piece : pieces) {
      Show show = piece.model().show();
      String font = Text.of(show.state().font().dictionary().getItem(COSName.BASE_FONT));
      int count = counts.merge(font + show.setting().fill().rgb(), 1, Integer::sum);
      usual = count > most ? piece.model() : usual;
      most = Math.max(most, count);
    }
    return usual;
  }

  private Bounds measureExtent() {
    return rows.stream()
        .flatMap(row -> row.words().stream())
        .flatMap(word -> word.glyphs().stream())
        .map(glyph -> glyph.area().transformed(frame.fromPage()).bounds())
        .reduce(Bounds.NONE, Bounds::union);
  }

  /** Only the last line of justified text has its spaces as the font made them. */
  private double measureSpace() {
    boolean isJustified = margins.alignment() == Margins.Alignment.JUSTIFY;
    List<Double> gaps =
        rows.subList(isJustified ? rows.size() - 1 : 0, rows.size()).stream()
            .flatMap(row -> row.gaps(frame).stream())
            .filter(gap -> gap > 0 && gap < 0.7 * em())
            .toList();
    return Row.median(gaps, USUAL_SPACE * em());
  }

  private double measureTracking() {
    List<Double> gaps = new ArrayList<>();
    for (int at = 1; at < pieces.size(); at++) {
      if (pieces.get(at - 1).kind() == Piece.Kind.LETTERS
          && pieces.get(at).kind() == Piece.Kind.LETTERS) {
        gaps.add(between(pieces.get(at - 1), pieces.get(at)));
      }
    }
    double usual = Row.median(gaps, 0);
    return Math.abs(usual) < LEAST_TRACKING * em() ? 0 : usual;
  }
}
