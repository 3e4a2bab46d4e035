package io.pdfworks.engine.redact.marking;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.scene.Baseline;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Paint;
import io.pdfworks.engine.scene.Show;
import java.util.ArrayList;
import java.util.List;

/** Glyphs that are next to each other on one line. */
public final class Stretch {
  /** In ems, as is the next. */
  private static final double SAME_LINE = 0.55;

  private static final double WIDEST_GAP = 2;

  private static final double SMALLEST_WATERMARK = 24;

  /** About ten degrees from upright or level, which is more than a scan is askew. */
  private static final double SLANT = 0.17;

  private static final int PALE = 128;

  private final List<Glyph> glyphs = new ArrayList<>();
  private final Show show;
  private final Matrix toLine;
  private Bounds bounds = Bounds.NONE;

  private Stretch(Glyph first) {
    show = first.show();
    toLine = show.baseline().fromPage().then(Matrix.scaling(1, show.up()));
  }

  /** Spaces belong to none. */
  public static List<Stretch> of(List<Glyph> glyphs) {
    List<Stretch> stretches = new ArrayList<>();
    Stretch last = null;
    for (Glyph glyph : glyphs) {
      if (!glyph.isSpace()) {
        if (last == null || !last.takes(glyph)) {
          last = new Stretch(glyph);
          stretches.add(last);
        }
        last.glyphs.add(glyph);
        last.bounds = last.bounds.union(last.onLine(glyph.area()));
      }
    }
    return stretches;
  }

  public List<Glyph> glyphs() {
    return glyphs;
  }

  public Area area() {
    return fromLine(bounds);
  }

  /** Where the page first shows it. */
  public Bounds onPage() {
    List<Area> places = show.painting().onPage(area());
    return (places.isEmpty() ? area() : places.get(0)).bounds();
  }

  public boolean isHidden() {
    return glyphs.stream().allMatch(Glyph::isHidden);
  }

  /** Large, and slanted, see-through or pale. */
  boolean isWatermark() {
    Baseline line = show.baseline();
    Paint fill = show.setting().fill();
    boolean isSlanted = Math.abs(line.directionX() * line.directionY()) > SLANT;
    boolean isPale = fill.rgb() != Paint.UNKNOWN && ((fill.rgb() >> 8) & 0xff) >= PALE;
    return em() >= SMALLEST_WATERMARK
        && !show.isInvisible()
        && (isSlanted || isPale || fill.alpha() < 1);
  }

  /** Of its first glyph. */
  Show show() {
    return show;
  }

  double em() {
    return show.em();
  }

  /** In its own space: x along the baseline, and y up from it. */
  Bounds bounds() {
    return bounds;
  }

  Bounds onLine(Area area) {
    return area.transformed(toLine).bounds();
  }

  Area fromLine(Bounds box) {
    return box.toArea().transformed(Matrix.scaling(1, show.up()).then(show.baseline().toPage()));
  }

  /** How far above its baseline a glyph stands. */
  double heightOf(Glyph glyph) {
    return toLine.y(glyph.x(), glyph.y());
  }

  @SuppressWarnings("ReferenceEquality")
  boolean sharesLineWith(Glyph glyph) {
    Show other = glyph.show();
    return show.painting().flow() == other.painting().flow()
        && show.baseline().isParallelTo(other.baseline())
        && Math.abs(heightOf(glyph)) <= SAME_LINE * em();
  }

  private boolean takes(Glyph glyph) {
    return sharesLineWith(glyph) && bounds.grown(WIDEST_GAP * em()).meets(onLine(glyph.area()));
  }
}
