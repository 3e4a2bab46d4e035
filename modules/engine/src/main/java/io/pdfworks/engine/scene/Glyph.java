package io.pdfworks.engine.scene;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.font.reading.Letter;
import io.pdfworks.engine.font.reading.PdfFont;
import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.geometry.Bounds;
import org.jspecify.annotations.Nullable;

/**
 * One glyph where it is drawn.
 *
 * @param index its place among the glyphs of its scene
 * @param text null where that is not known
 * @param pen where it starts, in text space from the show's text matrix
 * @param advance its width in text space, without spacing
 */
public record Glyph(
    int index, Show show, Letter letter, @Nullable String text, double pen, double advance) {

  /** The height of a capital, in ems. Lines that are set tightly share none of it. */
  private static final double CORE = 0.7;

  /** Gives an accent, which has no width, a place. In ems. */
  private static final double LEAST_WIDTH = 0.02;

  /** From descender to ascender. */
  public Area area() {
    PdfFont font = show.state().font();
    double em = font.isUpsideDown() ? -font.em() : font.em();
    return band(font.descent() / em, font.ascent() / em);
  }

  /** From the baseline to the height of a capital. */
  public Area core() {
    return band(0, CORE);
  }

  public double x() {
    return show.frame().x(pen * show.forward(), 0);
  }

  public double y() {
    return show.frame().y(pen * show.forward(), 0);
  }

  /** The text matrix, to the page, that draws it where it is with no scaling or rise in force. */
  public Matrix textMatrix() {
    TextState state = show.state();
    boolean isVertical = state.font().isVertical();
    return new Matrix(
            state.stretch(), 0, 0, 1, isVertical ? 0 : pen, state.rise() + (isVertical ? pen : 0))
        .then(show.textMatrix())
        .then(show.setting().matrix());
  }

  /** From ems, with the origin at its start, to the page. */
  public Matrix emSquare() {
    TextState state = show.state();
    double breadth = Math.abs(state.size() * state.font().em() * state.reach());
    return new Matrix(breadth, 0, 0, 1, pen * show.forward(), 0).then(show.frame());
  }

  /** Along its baseline, on the page. */
  public double start() {
    return show.baseline().along(x(), y());
  }

  public double width() {
    return advance * show.pace();
  }

  /** Whether its text is what the font says, and not missing or a guess. */
  public boolean isReadable() {
    return text != null && !(letter.guessed() && text.equals(letter.text()));
  }

  public boolean isSpace() {
    return text != null
        && text.length() == 1
        && (text.charAt(0) <= ' ' || Character.isSpaceChar(text.charAt(0)));
  }

  /** Invisible, in a hidden layer, clipped away, or off the page. */
  public boolean isHidden() {
    return show.isInvisible() || show.setting().section().isInHiddenLayer() || isOutOfView();
  }

  /** A quick test that errs on the side of yes. */
  boolean mayReach(Bounds bounds) {
    double reach = Math.abs(width()) + 1.5 * show.em();
    double x = x();
    double y = y();
    return x + reach >= bounds.left()
        && x - reach <= bounds.right()
        && y + reach >= bounds.bottom()
        && y - reach <= bounds.top();
  }

  public boolean isOutOfView() {
    return !show.setting().clip().meets(area().bounds());
  }

  private Area band(double bottom, double top) {
    double least = LEAST_WIDTH * Math.abs(show.state().size() * show.state().font().em());
    double width = advance == 0 ? least : advance * show.forward();
    return new Area(
        new Matrix(width, 0, 0, top - bottom, pen * show.forward(), bottom).then(show.frame()));
  }
}
