package io.pdfworks.engine.optimize;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.image.Luma;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.Resample;
import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.image.jpeg.Jpeg;
import io.pdfworks.engine.image.jpeg.JpegHeader;
import io.pdfworks.engine.image.pdf.ColorModel;
import io.pdfworks.engine.image.pdf.PdfImage;
import io.pdfworks.engine.resources.Usage;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/** Chooses how to store one image at one quality. */
record ImageShrinker(PdfImage image, ImagePacker packer, Usage.Size drawn, Quality quality) {
  /** Edges need more pixels than shades do, to look as good. */
  private static final double SHARP = 2;

  private static final double FAIRLY_SHARP = 1.4;

  /** Below this, small print in a black and white scan breaks up. */
  private static final int LEAST_BILEVEL_DPI = 150;

  /** Resampling blurs, so it has to take off a fifth of a side at least. */
  private static final double WORTH_RESAMPLING = 0.8;

  /** And any loss has to save this much of the bytes. */
  private static final double WORTH_A_LOSS = 0.87;

  /** An icon stays as it is. The strips into which printer drivers cut a picture are lower yet. */
  private static final int SHORTEST_SIDE = 24;

  /** A JPEG block of colour. */
  private static final int FRINGE_PIXELS = 16;

  private record Grid(int width, int height) {}

  COSStream smallest() {
    return switch (image.encoding()) {
      case JPEG_2000 -> packer.original();
      case JPEG -> fromJpeg();
      case FAX, JBIG2 -> fromBilevel();
      case PLAIN -> image.bits() == 1 && channels() == 1 ? fromBilevel() : fromPlain();
    };
  }

  /** Even where that is larger, since it was asked for. */
  COSStream gray() {
    if (packer.needsExactSamples()) {
      throw UnreadableImageException.unsupported("has a mask that depends on its colours");
    }
    boolean isJpeg = image.encoding() == PdfImage.Encoding.JPEG;
    Pixels gray =
        new Pixels(
            Luma.of(image.display(isJpeg ? shrinkFor(gridAt(1)) : 1), packer.budget()),
            COSName.DEVICEGRAY,
            null);
    if (isJpeg || (mayLose() && Subject.of(gray.raster()) == Subject.PHOTOGRAPH)) {
      int sourceQuality =
          isJpeg && isOwn(gridAt(1)) ? Jpeg.header(image.encodedBytes()).quality() : 90;
      return packer.jpeg(
          resampled(gray, gridAt(1)), Math.min(quality.jpeg(), sourceQuality), false);
    }
    return packer.exact(resampled(gray, gridAt(SHARP)), true);
  }

  private COSStream fromJpeg() {
    byte[] data = image.encodedBytes();
    JpegHeader header = Jpeg.header(data);
    Grid grid = gridAt(packer.mayBeMask() ? FAIRLY_SHARP : 1);
    if (mayLose()
        && suitsJpeg(image.colors())
        && (!isOwn(grid) || header.quality() > quality.jpeg() + 5)) {
      Pixels pixels = resampled(packer.asStored(image.samples(shrinkFor(grid))), grid);
      boolean subsample = header.subsampled() || Subject.of(pixels.raster()) == Subject.PHOTOGRAPH;
      NewStream again = packer.jpeg(pixels, quality.jpeg(), subsample);
      if (again.getLength() <= WORTH_A_LOSS * data.length) {
        return again;
      }
    }
    return smaller(packer.original(), packer.sameEncoding(Jpeg.optimize(data, packer.budget())), 1);
  }

  private COSStream fromBilevel() {
    Grid grid = gridAt(Math.max(SHARP, (double) LEAST_BILEVEL_DPI / Math.max(1, quality.dpi())));
    if (isOwn(grid) && image.encoding() == PdfImage.Encoding.JBIG2) {
      return packer.original();
    }
    Raster raster = image.samples(1);
    Raster lower =
        isOwn(grid) ? null : Bilevel.resample(raster, grid.width, grid.height, packer.budget());
    NewStream packed = packer.exact(packer.asStored(lower == null ? raster : lower), false);
    return smaller(packer.original(), packed, lower == null ? 1 : WORTH_A_LOSS);
  }

  private COSStream fromPlain() {
    Pixels stored = packer.asStored(image.samples(1));
    Pixels shades = mayLose() ? shades(stored) : null;
    Subject subject =
        shades == null || packer.mayBeMask() || !suitsJpeg(baseColors())
            ? Subject.GRAPHIC
            : Subject.of(shades.raster());
    COSStream best = packer.original();
    if (shades != null && subject == Subject.PHOTOGRAPH) {
      best = smaller(best, packer.jpeg(resampled(shades, gridAt(1)), quality.jpeg(), true), 0.5);
    } else if (shades != null && subject == Subject.MIXED) {
      best =
          smaller(
              best,
              packer.jpeg(resampled(shades, gridAt(FAIRLY_SHARP)), quality.jpeg() + 10, false),
              0.4);
    }
    if (best.equals(packer.original()) && shades != null && !isOwn(gridAt(SHARP))) {
      best =
          smaller(
              best, packer.exact(resampled(shades, gridAt(SHARP)), mayIndex(baseColors())), 0.7);
    }
    return best.equals(packer.original())
        ? smaller(best, packer.exact(stored, mayIndex(image.colors())), 1)
        : best;
  }

  /** Eight bits a sample, which can be averaged; null for a palette of very few colours. */
  private @Nullable Pixels shades(Pixels stored) {
    Raster raster = stored.raster();
    if (image.colors().kind() != ColorModel.Kind.INDEXED) {
      return raster.bits() == 8
          ? stored
          : stored.with(Resample.area(raster, raster.width(), raster.height(), packer.budget()));
    }
    List<COSBase> indexed = Cos.items(stored.space());
    byte[] table = image.colors().palette();
    int channels = baseColors().channels();
    boolean isUsual =
        raster.bits() == 8
            && stored.decode() == null
            && indexed.size() > 1
            && table.length >= channels;
    return isUsual
        ? new Pixels(Palette.expand(raster, table, channels, packer.budget()), indexed.get(1), null)
        : null;
  }

  private boolean mayLose() {
    return !quality.isLossless()
        && !packer.needsExactSamples()
        && Math.max(image.width(), image.height()) >= SHORTEST_SIDE;
  }

  /** The pixels that the image needs at so many times the quality's resolution. */
  private Grid gridAt(double factor) {
    double perPoint = factor * quality.dpi() / 72;
    return new Grid(
        side(image.width(), drawn.width() * perPoint),
        side(image.height(), drawn.height() * perPoint));
  }

  private int side(int own, double needed) {
    double least = Math.max(own <= 2 * SHORTEST_SIDE ? 1 : SHORTEST_SIDE, Math.ceil(needed - 0.01));
    return mayLose() && least <= WORTH_RESAMPLING * own ? (int) least : own;
  }

  private boolean isOwn(Grid grid) {
    return grid.width == image.width() && grid.height == image.height();
  }

  /** A JPEG decodes far quicker at a half, a quarter or an eighth of its size. */
  private int shrinkFor(Grid grid) {
    int most = Math.min(image.width() / grid.width, image.height() / grid.height);
    return Math.min(8, Integer.highestOneBit(most));
  }

  private Pixels resampled(Pixels pixels, Grid grid) {
    Raster raster = pixels.raster();
    Raster alpha = mayLose() ? image.alpha() : null;
    if (alpha != null) {
      int reach = FRINGE_PIXELS * Math.max(1, raster.width() / grid.width);
      raster = Fringe.spread(raster, alpha, reach, packer.budget());
    }
    boolean fits = raster.width() == grid.width && raster.height() == grid.height;
    return pixels.with(
        fits ? raster : Resample.area(raster, grid.width, grid.height, packer.budget()));
  }

  private int channels() {
    return image.isStencil() ? 1 : image.colors().channels();
  }

  private ColorModel baseColors() {
    return image.colors().kind() == ColorModel.Kind.INDEXED
        ? image.colors().base()
        : image.colors();
  }

  private static boolean suitsJpeg(ColorModel colors) {
    return switch (colors.kind()) {
      case GRAY, RGB, CMYK -> true;
      case INKS -> colors.channels() == 1;
      case LAB, INDEXED -> false;
    };
  }

  private static boolean mayIndex(ColorModel colors) {
    return colors.kind() == ColorModel.Kind.GRAY
        || colors.kind() == ColorModel.Kind.RGB
        || colors.kind() == ColorModel.Kind.CMYK;
  }

  /** The candidate, if it is at most that share of the other. Its entries count too. */
  private static COSStream smaller(COSStream known, COSStream candidate, double share) {
    return cost(candidate) < share * cost(known) ? candidate : known;
  }

  private static long cost(COSStream image) {
    COSBase table =
        image.getItem(COSName.COLORSPACE) instanceof COSArray space && space.size() == 4
            ? space.get(3)
            : null;
    return image.getLength()
        + (table instanceof COSString colors ? colors.getBytes().length : 0)
        + (image.containsKey(COSName.DECODE_PARMS) ? 64 : 0);
  }
}
