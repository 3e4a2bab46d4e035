package io.pdfworks.engine.redact.pixels;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.image.ImageBudget;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/**
 * Areas are in the image's unit square, with (0, 0) at its bottom left. An image that cannot be
 * decoded throws {@link UnreadableImageException}.
 */
public final class Eraser {
  private static final List<COSName> MASKS = List.of(COSName.SMASK, COSName.MASK);

  /** Any other entry may describe the old pixels, or hold them. */
  private static final List<COSName> KEPT =
      List.of(
          COSName.WIDTH,
          COSName.HEIGHT,
          COSName.BITS_PER_COMPONENT,
          COSName.COLORSPACE,
          COSName.DECODE,
          COSName.IMAGE_MASK,
          COSName.INTERPOLATE,
          COSName.INTENT,
          COSName.MATTE,
          COSName.OC,
          COSName.STRUCT_PARENT,
          COSName.MEASURE);

  private Eraser() {}

  /**
   * A new image with new masks, in which the samples that touch an area are one flat value; the
   * same image if they are flat already. The value is taken from around the area, so a sample that
   * juts out of it does not show.
   */
  public static COSStream erase(COSStream image, List<Area> areas, ImageBudget budget) {
    Canvas colors = Canvas.of(image, budget);
    boolean changed = colors.erase(areas);
    Map<COSName, Canvas> masks = new LinkedHashMap<>();
    for (COSName key : MASKS) {
      if (image.getDictionaryObject(key) instanceof COSStream mask) {
        Canvas canvas = Canvas.of(mask, budget);
        changed |= canvas.erase(areas);
        masks.put(key, canvas);
      }
    }
    if (!changed) {
      return image;
    }
    NewStream erased = rebuilt(image, colors);
    if (image.getDictionaryObject(COSName.MASK) instanceof COSArray colorKey) {
      erased.setItem(COSName.MASK, Cos.array(Cos.items(colorKey)));
    }
    masks.forEach(
        (key, canvas) -> erased.setItem(key, rebuilt(image.getCOSStream(key), canvas).toObject()));
    return erased;
  }

  /** Whether the areas are flat, in the image and in its masks. */
  public static boolean isBlank(COSStream image, List<Area> areas, ImageBudget budget) {
    return Canvas.of(image, budget).isBlank(areas)
        && MASKS.stream()
            .map(image::getCOSStream)
            .allMatch(mask -> mask == null || Canvas.of(mask, budget).isBlank(areas));
  }

  private static NewStream rebuilt(COSStream old, Canvas canvas) {
    NewStream image = canvas.toStream();
    image.setItem(COSName.TYPE, COSName.XOBJECT);
    image.setItem(COSName.SUBTYPE, COSName.IMAGE);
    for (COSName key : KEPT) {
      if (!image.containsKey(key)) {
        image.setItem(key, old.getItem(key));
      }
    }
    return image;
  }
}
