package io.pdfworks.engine.edit.content;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.Leaf;
import io.pdfworks.engine.edit.PageForms;
import io.pdfworks.engine.edit.Standards;
import io.pdfworks.engine.edit.Upright;
import io.pdfworks.engine.edit.additions.Picture;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.layout.Size;
import io.pdfworks.engine.rewrite.Revision;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.scene.Paint;
import io.pdfworks.engine.scene.Painting;
import io.pdfworks.engine.scene.PlacedImage;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.Setting;
import io.pdfworks.engine.stamp.Color;
import io.pdfworks.engine.stamp.Drawing;
import io.pdfworks.engine.stamp.Operators;
import java.util.List;
import java.util.Objects;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** What is to become of one drawing of an image. */
final class ImageDraft {
  private static final String NAME = "Image";

  /** In units of user space. Clips are often a hair smaller than the image that they hold. */
  private static final double HAIR = 0.5;

  private final PlacedImage placed;
  private Bounds box;
  private @Nullable Picture picture;
  private boolean isDeleted;

  ImageDraft(PlacedImage placed) {
    this.placed = placed;
    box = seen(placed);
  }

  /** Those that a reader sees as images, in the order in which they are drawn. */
  static List<PlacedImage> allIn(Scene scene) {
    return scene.marks(PlacedImage.class).stream()
        .filter(image -> !image.painting().isIngredient())
        .filter(image -> !image.setting().section().isInHiddenLayer())
        .filter(image -> seen(image).width() > 1 && seen(image).height() > 1)
        .toList();
  }

  /** The part that its clip leaves. */
  static Bounds seen(PlacedImage image) {
    return image.bounds().intersection(image.setting().clip());
  }

  void moveTo(Bounds other) {
    box = other;
  }

  void replaceWith(Picture other) {
    picture = other;
  }

  void delete() {
    isDeleted = true;
  }

  void applyTo(Revision revision, Desk desk, Leaf leaf) {
    if (isDeleted || picture != null) {
      revision.replace(placed, null);
    }
    if (isDeleted) {
      return;
    }
    Bounds shown = box.intersection(Bounds.of(leaf.frame().visible())).grown(-HAIR);
    boolean staysInClip =
        admits(placed.setting(), shown)
            && (placed.setting().clipIsExact() || box.equals(seen(placed)));
    Painting.Exit exit =
        staysInClip
            ? null
            : placed.painting().exitsFrom(placed.span().start()).stream()
                .filter(each -> each.after().clipIsExact() && admits(each.after(), shown))
                .findFirst()
                .orElse(null);
    NewStream form =
        picture == null ? moved(revision, !staysInClip, desk) : fitted(picture, desk, leaf);
    if (staysInClip || exit != null) {
      revision.redraw(placed, form, exit);
    } else {
      revision.withdraw(placed);
      leaf.draw(form.toObject(), Matrix.IDENTITY);
    }
    if (!staysInClip && !placed.setting().clipIsExact()) {
      desk.supplies()
          .warnings()
          .add(
              Warnings.Code.CLIP_DROPPED,
              "An image on page "
                  + leaf.number()
                  + " may have been cut to a shape. Moved, it is a rectangle.");
    }
  }

  /** Its crop goes with it, as the form's box. */
  private NewStream moved(Revision revision, boolean leavesItsState, Desk desk) {
    Matrix fromOld = Objects.requireNonNull(seen(placed).toArea().toUnit());
    Matrix place = placed.setting().matrix().then(fromOld).then(box.toArea().fromUnit());
    COSDictionary resources = new COSDictionary();
    COSDictionary images = new COSDictionary();
    images.setItem(NAME, revision.referenceTo(placed.image()));
    resources.setItem(COSName.XOBJECT, images);
    String state = "";
    if (leavesItsState) {
      Paint fill = placed.setting().fill();
      COSDictionary states = new COSDictionary();
      state = PageForms.opacity(fill.alpha(), states);
      Standards standards = Standards.of(desk);
      if (placed.image().getBoolean(COSName.IMAGE_MASK, false)) {
        state += standards.fill(Color.of(Math.max(0, fill.rgb())));
        standards.conformance().palette().addTo(resources);
      }
      standards.conformance().allowForUntagged("an image that has left its place");
      Cos.setUnlessEmpty(resources, COSName.EXT_G_STATE, states);
    }
    return PageForms.of(state + Operators.within(place, "/" + NAME + " Do\n"), box, resources);
  }

  private NewStream fitted(Picture other, Desk desk, Leaf leaf) {
    Drawing drawing = other.drawing(desk);
    Upright room = Upright.of(box, leaf.frame());
    double factor = drawing.size().factorToFit(room.size());
    Size size = drawing.size().times(factor);
    Matrix place =
        new Matrix(
            factor,
            0,
            0,
            factor,
            (room.size().width() - size.width()) / 2,
            (room.size().height() - size.height()) / 2);
    return PageForms.of(
        Operators.within(place.then(room.toPage()), drawing.operators()), box, drawing.resources());
  }

  private static boolean admits(Setting setting, Bounds bounds) {
    return bounds.isEmpty() || setting.clip().union(bounds).equals(setting.clip());
  }
}
