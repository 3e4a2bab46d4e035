package io.pdfworks.engine.scene;

import io.pdfworks.engine.content.Operations;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.geometry.Bounds;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.jspecify.annotations.Nullable;

/**
 * What fills or strokes are painted with.
 *
 * @param tiles null unless it is a tiling pattern
 */
record Colorant(Space space, Paint paint, @Nullable Tiles tiles) {
  static final Colorant BLACK = new Colorant(Space.DEVICE, Paint.BLACK, null);

  /** As much of a colour space as a rough colour needs. */
  enum Space {
    /** Gray, RGB or CMYK, told apart by the number of operands. */
    DEVICE,
    /** The single ink Black, or All. How any other looks is not followed. */
    BLACK_INK,
    OTHER;

    static Space of(@Nullable COSBase definition) {
      List<COSBase> items = Cos.items(definition);
      return switch (items.isEmpty() ? "" : Text.of(items.get(0))) {
        case "Separation", "DeviceN" ->
            items.size() > 1 && isBlack(items.get(1)) ? BLACK_INK : OTHER;
        case "Indexed", "Lab", "Pattern" -> OTHER;
        default -> DEVICE;
      };
    }

    private static boolean isBlack(COSBase inks) {
      List<COSBase> names = Cos.items(inks);
      String ink = Text.of(names.size() == 1 ? names.get(0) : inks);
      return ink.equals("Black") || ink.equals("All");
    }
  }

  Colorant in(Space other) {
    return new Colorant(other, paint.withRgb(other == Space.OTHER ? Paint.UNKNOWN : 0), null);
  }

  Colorant withColor(Space of, Operations op) {
    return new Colorant(of, paint.withRgb(rgb(of, op)), null);
  }

  Colorant withPattern(@Nullable Tiles pattern) {
    return new Colorant(space, paint.asPattern(), pattern);
  }

  Colorant withAlpha(double alpha) {
    return new Colorant(space, paint.withAlpha(alpha), tiles);
  }

  void cover(Bounds painted) {
    if (tiles != null) {
      tiles.cover(painted);
    }
  }

  private static int rgb(Space space, Operations op) {
    if (space == Space.OTHER) {
      return Paint.UNKNOWN;
    }
    double first = op.number(0);
    if (space == Space.BLACK_INK) {
      return op.count() == 1 ? rgb(1 - first, 1 - first, 1 - first) : Paint.UNKNOWN;
    }
    return switch (op.count()) {
      case 1 -> rgb(first, first, first);
      case 3 -> rgb(first, op.number(1), op.number(2));
      case 4 -> {
        double light = 1 - op.number(3);
        yield rgb(light - first, light - op.number(1), light - op.number(2));
      }
      default -> Paint.UNKNOWN;
    };
  }

  private static int rgb(double red, double green, double blue) {
    return (level(red) << 16) | (level(green) << 8) | level(blue);
  }

  private static int level(double share) {
    return (int) (255 * Math.max(0, Math.min(1, share)) + 0.5);
  }
}
