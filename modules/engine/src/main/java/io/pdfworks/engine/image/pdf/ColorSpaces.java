package io.pdfworks.engine.image.pdf;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.UnreadableImageException;
import java.util.Arrays;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNull;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/** Reads a colour space's definition. */
final class ColorSpaces {
  /** A palette of inks over a profile with an alternate is as deep as sound files go. */
  private static final int DEEPEST = 6;

  private static final int MOST_INKS = 32;

  private final ImageBudget budget;
  private int depth;

  private ColorSpaces(ImageBudget budget) {
    this.budget = budget;
  }

  static ColorModel read(COSBase space, ImageBudget budget) {
    return new ColorSpaces(budget).model(space);
  }

  static UnreadableImageException damaged() {
    return UnreadableImageException.corrupt("has a damaged colour space");
  }

  private ColorModel model(@Nullable COSBase space) {
    if (++depth > DEEPEST) {
      throw damaged();
    }
    List<COSBase> parts = Cos.items(space);
    return switch (Text.of(part(parts, 0))) {
      case "DeviceGray", "CalGray", "G" -> ColorModel.device(1);
      case "DeviceRGB", "CalRGB", "RGB" -> ColorModel.device(3);
      case "DeviceCMYK", "CalCMYK", "CMYK" -> ColorModel.device(4);
      case "Lab" -> lab(settings(parts));
      case "ICCBased" -> profiled(settings(parts));
      case "Indexed", "I" -> indexed(parts);
      case "Separation", "DeviceN" -> inks(parts);
      default -> throw damaged();
    };
  }

  private static ColorModel lab(COSDictionary settings) {
    double[] given = Numbers.of(settings, COSName.RANGE);
    double[] ranges = {0, 100, -100, 100, -100, 100};
    System.arraycopy(given, 0, ranges, 2, given.length < 4 ? 0 : 4);
    return ColorModel.lab(ranges);
  }

  /** The number of channels says enough, except that three may be Lab. */
  private ColorModel profiled(COSDictionary profile) {
    COSBase alternate = profile.getDictionaryObject(COSName.ALTERNATE);
    int channels = profile.getInt(COSName.N, 0);
    double[] ranges = Numbers.of(profile, COSName.RANGE);
    if (channels == 3 && ranges.length == 6 && ranges[1] == 100 && ranges[2] < 0) {
      return ColorModel.lab(ranges);
    }
    boolean overLab = channels == 3 && Text.of(part(Cos.items(alternate), 0)).equals("Lab");
    return overLab || channels == 0 ? model(alternate) : ColorModel.device(channels);
  }

  /** Viewers take what a short palette lacks as zeros. */
  private ColorModel indexed(List<COSBase> parts) {
    ColorModel base = model(part(parts, 1));
    int highest = part(parts, 2) instanceof COSNumber number ? number.intValue() : -1;
    if (highest < 0 || base.kind() == ColorModel.Kind.INDEXED) {
      throw damaged();
    }
    byte[] palette =
        switch (part(parts, 3)) {
          case COSString string -> string.getBytes();
          case COSStream stream -> ImageData.contentOf(stream, budget);
          default -> throw damaged();
        };
    return ColorModel.indexed(
        base, Arrays.copyOf(palette, (Math.min(highest, 255) + 1) * base.channels()));
  }

  private ColorModel inks(List<COSBase> parts) {
    int count = Cos.items(part(parts, 1)).size();
    if (count < 1 || count > MOST_INKS) {
      throw damaged();
    }
    ColorModel alternate = model(part(parts, 2));
    TintFunction tint = new Functions(budget).read(part(parts, 3), count, alternate.channels());
    return ColorModel.inks(count, tint, alternate);
  }

  private static COSDictionary settings(List<COSBase> parts) {
    return part(parts, 1) instanceof COSDictionary given ? given : new COSDictionary();
  }

  private static COSBase part(List<COSBase> parts, int index) {
    COSBase part = index < parts.size() ? Cos.resolve(parts.get(index)) : null;
    return part == null ? COSNull.NULL : part;
  }
}
