package io.pdfworks.engine.compare;

import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.scene.Mark;
import io.pdfworks.engine.scene.PlacedImage;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.Setting;
import io.pdfworks.engine.scene.Shape;
import java.util.ArrayList;
import java.util.List;

/** The pictures and drawings of a page, each known by something that it keeps when it moves. */
final class Artworks {
  /** In points. Anything thinner is a rule or an underline, and goes with its text. */
  private static final double THINNEST = 6;

  /** More shapes than this on a page are kept as one. */
  private static final int MOST_SHAPES = 500;

  private static final int WHITE = 0xffffff;

  private Artworks() {}

  static List<Item> on(Scene scene, int page, Looks looks) {
    List<Item> pictures = new ArrayList<>();
    List<Item> shapes = new ArrayList<>();
    for (Mark mark : scene.marks()) {
      if (!mark.isArtwork()) {
        continue;
      }
      Bounds box = mark.bounds().intersection(mark.setting().clip());
      if (Math.min(box.width(), box.height()) < THINNEST) {
        continue;
      }
      Place place = new Place(page, box);
      if (mark instanceof PlacedImage image) {
        pictures.add(new Item(Change.Subject.IMAGE, "", "", looks.of(image.image()), place));
      } else if (mark instanceof Shape shape
          && (shape.isStroked() || shape.setting().fill().rgb() != WHITE)) {
        shapes.add(new Item(Change.Subject.DRAWING, "", "", identity(shape), place));
      }
    }
    pictures.addAll(shapes.size() > MOST_SHAPES ? List.of(Item.around(shapes)) : shapes);
    return pictures;
  }

  /** Coarse, since a program rounds a shape differently in another place. */
  private static long identity(Shape shape) {
    Setting setting = shape.setting();
    return new Fingerprint()
        .add(shape.contour().segments().size())
        .paint(shape.isFilled() ? setting.fill() : setting.stroke())
        .add((long) (shape.bounds().width() + 0.37))
        .add((long) (shape.bounds().height() + 0.37))
        .value();
  }
}
