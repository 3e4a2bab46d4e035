package io.pdfworks.engine.image.picture;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.PackedImage;
import io.pdfworks.engine.image.frame.Colors;
import io.pdfworks.engine.image.frame.Frame;
import io.pdfworks.engine.image.frame.Pixels;
import io.pdfworks.engine.read.InputFile;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.write.LazyObject;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** Makes a frame's image XObject when the writer comes to it, and holds on to none of it. */
final class FrameImage {
  private final Frame frame;
  private final InputFile file;
  private final ImageBudget budget;
  private final Warnings warnings;

  /** Decoded with the image, and waiting for its own turn to be written. */
  private @Nullable PackedImage opacity;

  FrameImage(Frame frame, InputFile file, ImageBudget budget, Warnings warnings) {
    this.frame = frame;
    this.file = file;
    this.budget = budget;
    this.warnings = warnings;
  }

  COSObject toObject() {
    return new LazyObject(() -> Refusals.naming(file, budget, this::image));
  }

  private COSStream image() {
    Pixels pixels = frame.pixels().get();
    Colors colors = pixels.colors();
    COSBase space = baseSpace(colors);
    byte[] palette = colors.palette();
    NewStream image =
        described(
            pixels.samples(),
            pixels.bits(),
            palette == null ? space : ColorSpaces.indexed(space, palette));
    if (colors.isInverted()) {
      image.setItem(
          COSName.DECODE,
          Cos.array(
              IntStream.range(0, 2 * colors.channels())
                  .mapToObj(at -> COSInteger.get(1 - at % 2))
                  .toList()));
    }
    opacity = pixels.opacity();
    if (opacity != null) {
      image.setItem(COSName.SMASK, new LazyObject(() -> Refusals.naming(file, budget, this::mask)));
    }
    return image;
  }

  private COSStream mask() {
    PackedImage mask = opacity == null ? frame.pixels().get().opacity() : opacity;
    opacity = null;
    return described(Objects.requireNonNull(mask), 8, COSName.DEVICEGRAY);
  }

  private COSBase baseSpace(Colors colors) {
    byte[] profile = colors.model() == Colors.Model.LAB ? new byte[0] : colors.profile().get();
    COSBase calibrated = ColorSpaces.ofProfile(colors, profile);
    if (calibrated == null && profile.length > 0) {
      warnings.add(
          Warnings.Code.IMAGE_DATA_DROPPED,
          file.quotedName()
              + " has a colour profile that is damaged or is for other colours. It was left out, so shades may differ a little.");
    }
    return calibrated == null ? ColorSpaces.ofDevice(colors.model()) : calibrated;
  }

  private NewStream described(PackedImage samples, int bits, COSBase colorSpace) {
    NewStream image = samples.toStream();
    image.setItem(COSName.TYPE, COSName.XOBJECT);
    image.setItem(COSName.SUBTYPE, COSName.IMAGE);
    image.setInt(COSName.WIDTH, frame.width());
    image.setInt(COSName.HEIGHT, frame.height());
    image.setInt(COSName.BITS_PER_COMPONENT, bits);
    image.setItem(COSName.COLORSPACE, colorSpace);
    return image;
  }
}
