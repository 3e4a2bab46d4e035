package io.pdfworks.engine.redact.pixels;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.pdf.PdfImage;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/**
 * Areas are in the image's unit square, with (0, 0) at its bottom left. An image that cannot be
 * decoded throws {@link UnreadableImageException}.
 */
public final class Eraser {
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

  private record Mask(COSName key, COSStream stream, Canvas canvas) {}

  private Eraser() {}

  /**
   * A new image with new masks, in which the samples that touch an area are one flat value; the
   * same image if they are flat already. The value is taken from around the area, so a sample that
   * juts out of it does not show.
   */
  public static COSStream erase(COSStream image, List<Area> areas, ImageBudget budget) {
    Canvas colors = Canvas.of(image, budget);
    boolean changed = colors.erase(areas);
    List<Mask> masks = masksOf(image, budget);
    for (Mask mask : masks) {
      changed |= mask.canvas.erase(areas);
    }
    if (!changed) {
      return image;
    }
    NewStream erased = colors.toStream(keptEntries(image));
    if (image.getDictionaryObject(COSName.MASK) instanceof COSArray colorKey) {
      erased.setItem(COSName.MASK, Cos.array(Cos.items(colorKey)));
    }
    for (Mask mask : masks) {
      erased.setItem(mask.key, mask.canvas.toStream(keptEntries(mask.stream)).toObject());
    }
    return erased;
  }

  /** Whether the areas are flat, in the image and in its masks. */
  public static boolean isBlank(COSStream image, List<Area> areas, ImageBudget budget) {
    return Canvas.of(image, budget).isBlank(areas)
        && masksOf(image, budget).stream().allMatch(mask -> mask.canvas.isBlank(areas));
  }

  private static List<Mask> masksOf(COSStream image, ImageBudget budget) {
    List<Mask> masks = new ArrayList<>();
    for (COSName key : List.of(COSName.SMASK, COSName.MASK)) {
      COSStream mask =
          key.equals(COSName.SMASK) ? softMask(image, budget) : image.getCOSStream(key);
      if (mask != null) {
        masks.add(new Mask(key, mask, Canvas.of(mask, budget)));
      }
    }
    return masks;
  }

  /** One that a JPEG 2000 holds becomes an image of its own. */
  private static @Nullable COSStream softMask(COSStream stream, ImageBudget budget) {
    PdfImage image = PdfImage.asShown(stream, budget);
    Raster alpha = image.holdsMask() ? image.alpha() : null;
    if (alpha == null) {
      return stream.getCOSStream(COSName.SMASK);
    }
    NewStream mask = new NewStream(alpha.samples());
    mask.setInt(COSName.WIDTH, alpha.width());
    mask.setInt(COSName.HEIGHT, alpha.height());
    mask.setItem(COSName.COLORSPACE, COSName.DEVICEGRAY);
    return mask;
  }

  private static COSDictionary keptEntries(COSStream old) {
    COSDictionary entries = Cos.ofType(COSName.XOBJECT);
    entries.setItem(COSName.SUBTYPE, COSName.IMAGE);
    KEPT.forEach(key -> entries.setItem(key, old.getItem(key)));
    return entries;
  }
}
