package io.pdfworks.engine.view;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Show;
import io.pdfworks.engine.scene.layout.Line;
import io.pdfworks.engine.scene.layout.Word;

/**
 * Measures glyphs along one line, with y growing down from the heads of its letters.
 *
 * @param isTurned whether that is another way than the page is held
 */
public record Ruler(Matrix fromUser, double unit, boolean isTurned) {
  /** The cosine of eight degrees, by which a scan may be askew. */
  private static final double UPRIGHT = 0.99;

  public static Ruler along(Line line, View view) {
    Matrix page = view.fromUser();
    double unit = view.frame().unit();
    Show show = line.words().get(0).glyphs().get(0).show();
    double dx = show.baseline().directionX();
    double dy = show.baseline().directionY();
    double x = (page.a() * dx + page.c() * dy) / unit;
    double y = (page.b() * dx + page.d() * dy) / unit;
    return x > UPRIGHT
        ? new Ruler(page, unit, false)
        : new Ruler(page.then(new Matrix(x, -y, y, x, 0, 0)), unit, true);
  }

  public double left(Glyph glyph) {
    return fromUser.x(glyph.x(), glyph.y()) + Math.min(0, glyph.width() * unit);
  }

  public double right(Glyph glyph) {
    return left(glyph) + Math.abs(glyph.width() * unit);
  }

  public double left(Word word) {
    return left(word.glyphs().get(0));
  }

  public double right(Word word) {
    return right(word.glyphs().get(word.glyphs().size() - 1));
  }

  public double base(Glyph glyph) {
    return fromUser.y(glyph.x(), glyph.y());
  }

  public double size(Glyph glyph) {
    return glyph.show().em() * unit;
  }
}
