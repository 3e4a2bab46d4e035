package io.pdfworks.engine.exposure;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.scene.Mark;
import io.pdfworks.engine.scene.Paint;
import io.pdfworks.engine.scene.PlacedImage;
import io.pdfworks.engine.scene.Setting;
import io.pdfworks.engine.scene.Shading;
import io.pdfworks.engine.scene.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** Makes patches of what is drawn. */
final class Patches {
  /** In points. What is thinner is a rule, and what it crosses can still be read. */
  private static final double LEAST_BREADTH = 3;

  /** Black that blends is a marker's stroke up to this breadth, and beyond it a shadow. */
  private static final double BROADEST_MARKER = 40;

  private static final double NEARLY_OPAQUE = 0.9;

  /** Filling in a form or following a link hides nothing. */
  private static final Set<String> MARKUP =
      Set.of(
          "Square",
          "Circle",
          "Polygon",
          "PolyLine",
          "Line",
          "Highlight",
          "Ink",
          "FreeText",
          "Stamp");

  private final Bitmaps bitmaps;
  private final int order;
  private final @Nullable COSDictionary annotation;
  private final List<Patch> patches = new ArrayList<>(1);

  private Patches(Bitmaps bitmaps, int order, @Nullable COSDictionary annotation) {
    this.bitmaps = bitmaps;
    this.order = order;
    this.annotation = annotation;
  }

  static boolean canCover(COSDictionary annotation) {
    return MARKUP.contains(Text.of(annotation.getItem(COSName.SUBTYPE)));
  }

  static List<Patch> of(Mark mark, int order, @Nullable COSDictionary annotation, Bitmaps bitmaps) {
    Patches made = new Patches(bitmaps, order, annotation);
    Setting setting = mark.setting();
    if (mark instanceof Shape shape) {
      made.addShape(shape);
    } else if (mark instanceof PlacedImage image) {
      made.addImage(image);
    } else if (mark instanceof Shading) {
      made.add(setting.clip(), (_, _) -> Colors.UNKNOWN, null);
    }
    return made.patches;
  }

  /** For an annotation that leaves it to the viewer to draw it. */
  static List<Patch> described(COSDictionary annotation, int order, Bitmaps bitmaps) {
    Patches made = new Patches(bitmaps, order, annotation);
    String subtype = Text.of(annotation.getItem(COSName.SUBTYPE));
    int color = Markup.color(annotation, subtype.equals("Square") ? COSName.IC : COSName.C);
    if (color < 0 || annotation.getFloat(COSName.CA, 1) < NEARLY_OPAQUE) {
      return List.of();
    }
    if (subtype.equals("Ink")) {
      Footprint ink = new Footprint(Markup.ink(annotation), Matrix.IDENTITY);
      made.addStrokes(ink, Markup.lineWidth(annotation), Bounds.ALL, _ -> color);
    } else if (subtype.equals("Highlight")
        ? Colors.isDark(color)
        : subtype.equals("Square") || subtype.equals("FreeText")) {
      Markup.areas(annotation).forEach(area -> made.add(area, (_, _) -> color, null));
    }
    return made.patches;
  }

  private void addShape(Shape shape) {
    Setting setting = shape.setting();
    double width =
        setting.lineWidth() * (setting.matrix().scaleX() + setting.matrix().scaleY()) / 2;
    boolean fills = shape.isFilled() && setting.fill().alpha() > 0 && isBroad(shape.bounds());
    boolean strokes = shape.isStroked() && setting.stroke().alpha() > 0 && width >= LEAST_BREADTH;
    if (!fills && !strokes) {
      return;
    }
    Footprint footprint = new Footprint(shape.contour(), setting.matrix());
    boolean isEvenOdd = shape.fill() == Shape.Rule.EVEN_ODD;
    for (Bounds extent : fills ? footprint.extents() : List.<Bounds>of()) {
      int color =
          isOpaque(setting, setting.fill(), extent) ? Colors.of(setting.fill()) : Colors.UNKNOWN;
      add(
          extent.intersection(setting.clip()),
          (x, y) -> footprint.fills(x, y, isEvenOdd) ? color : Colors.CLEAR,
          null);
    }
    if (strokes) {
      Paint paint = setting.stroke();
      addStrokes(
          footprint,
          width,
          setting.clip(),
          extent -> isOpaque(setting, paint, extent) ? Colors.of(paint) : Colors.UNKNOWN);
    }
  }

  private void addStrokes(
      Footprint footprint, double width, Bounds clip, Function<Bounds, Integer> colors) {
    for (int index = 0; index < footprint.extents().size(); index++) {
      int piece = index;
      Bounds line = footprint.extents().get(piece);
      double acrossX = line.height() == 0 ? 0 : width / 2;
      double acrossY = line.width() == 0 ? 0 : width / 2;
      Bounds extent =
          new Bounds(
              line.left() - acrossX,
              line.bottom() - acrossY,
              line.right() + acrossX,
              line.top() + acrossY);
      int color = colors.apply(extent);
      add(
          extent.intersection(clip),
          (x, y) -> footprint.strokes(piece, x, y, width) ? color : Colors.CLEAR,
          null);
    }
  }

  private void addImage(PlacedImage image) {
    Setting setting = image.setting();
    Matrix toUnit = image.area().toUnit();
    if (toUnit == null) {
      return;
    }
    boolean isOpaque = !setting.blends() && isOpaque(setting, setting.fill(), image.bounds());
    add(
        image.bounds().intersection(setting.clip()),
        (x, y) ->
            isOpaque ? bitmaps.colorAt(image, toUnit.x(x, y), toUnit.y(x, y)) : Colors.UNKNOWN,
        image);
  }

  private boolean isOpaque(Setting setting, Paint paint, Bounds extent) {
    // A clip of unknown shape that is hardly larger than the paint is what gives it its shape.
    Bounds clip = setting.clip();
    boolean keepsItsShape = setting.clipIsExact() || extent.size() < 0.8 * clip.size();
    boolean isMarker =
        Colors.isDark(paint.rgb()) && (annotation != null || extent.height() < BROADEST_MARKER);
    return paint.alpha() >= NEARLY_OPAQUE && keepsItsShape && (!setting.blends() || isMarker);
  }

  private void add(Bounds bounds, Patch.Surface surface, @Nullable PlacedImage image) {
    // A scan may be drawn in strips of any thinness.
    if (isBroad(bounds) || (image != null && bounds.size() > 0)) {
      patches.add(new Patch(order, bounds, surface, annotation, image));
    }
  }

  private static boolean isBroad(Bounds bounds) {
    return Math.min(bounds.width(), bounds.height()) >= LEAST_BREADTH;
  }
}
