package io.pdfworks.engine.image.picture;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.image.frame.Colors;
import io.pdfworks.engine.image.frame.FileBytes;
import io.pdfworks.engine.image.frame.Frame;
import io.pdfworks.engine.image.frame.JpegSegments;
import io.pdfworks.engine.image.frame.JpegSegments.Segment;
import io.pdfworks.engine.image.frame.Picture;
import io.pdfworks.engine.image.frame.Pixels;
import io.pdfworks.engine.image.frame.Resolution;
import io.pdfworks.engine.image.jpeg.Jpeg;
import io.pdfworks.engine.image.tiff.Exif;
import io.pdfworks.engine.run.Warnings;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads a JPEG, whose pixels go into a PDF as they are coded. */
final class JpegFile {
  /** Less than this after the picture is padding or a maker's note. */
  private static final int LEAST_TRAILER_BYTES = 8192;

  private final FileBytes file;
  private final ImageBudget budget;
  private final Warnings warnings;
  private final SortedMap<Integer, FileBytes> profileParts = new TreeMap<>();
  private Resolution resolution = Resolution.UNKNOWN;
  private @Nullable FileBytes exifData;
  private @Nullable FileBytes frameHeader;
  private boolean isAdobe;

  private JpegFile(FileBytes file, ImageBudget budget, Warnings warnings) {
    this.file = file;
    this.budget = budget;
    this.warnings = warnings;
  }

  static Picture read(FileBytes file, ImageBudget budget, Warnings warnings) {
    JpegFile jpeg = new JpegFile(file, budget, warnings);
    JpegSegments walk = new JpegSegments(file, budget.progress());
    for (Segment segment = walk.nextOfHeader(); segment != null; segment = walk.nextOfHeader()) {
      jpeg.note(segment);
    }
    return new Picture(List.of(jpeg.frame()), false);
  }

  private void note(Segment segment) {
    FileBytes content = segment.content();
    if (segment.isFrameHeader() && frameHeader == null) {
      frameHeader = content;
    } else if (segment.is(0, BareJpeg.JFIF) && content.length() >= 12) {
      double unit = content.u8(7) == 2 ? Resolution.CENTIMETRE : Resolution.INCH;
      resolution =
          Resolution.of(
              content.u16(8), content.u16(10), content.u8(7) == 0 ? Resolution.NO_UNIT : unit);
    } else if (segment.is(1, Exif.SIGNATURE) && exifData == null) {
      exifData = content;
    } else if (segment.is(2, BareJpeg.PROFILE)
        && content.length() > BareJpeg.PROFILE.length() + 2) {
      FileBytes numbered = content.from(BareJpeg.PROFILE.length());
      profileParts.put(numbered.u8(0), numbered.from(2));
    }
    isAdobe |= segment.is(14, "Adobe");
  }

  private Frame frame() {
    if (frameHeader == null) {
      throw UnreadableImageException.corrupt("has a damaged header");
    }
    int width = frameHeader.u16(3);
    int height = frameHeader.u16(1);
    budget.admit(width, height);
    Colors colors =
        switch (frameHeader.u8(5)) {
          case 1 -> Colors.of(Colors.Model.GRAY);
          case 3 -> Colors.of(Colors.Model.RGB);
          // Photoshop stores how little ink there is, and other programs follow it.
          case 4 -> Colors.of(Colors.Model.CMYK).inverted(isAdobe);
          default -> throw UnreadableImageException.unsupported("is neither gray, RGB nor CMYK");
        };
    Exif exif = Exif.of(exifData);
    return new Frame(
        width,
        height,
        resolution.or(exif.resolution()),
        exif.orientation(),
        () -> Pixels.ofJpeg(bare(), colors.withProfile(this::profile), null));
  }

  /** Most of a phone's photos have a trailer, so the warning names none and is given once. */
  private byte[] bare() {
    BareJpeg bare = BareJpeg.of(file, budget);
    Jpeg.verify(bare.bytes(), budget);
    if (bare.trailer().length() >= LEAST_TRAILER_BYTES) {
      warnings.add(
          Warnings.Code.IMAGE_DATA_DROPPED,
          "One or more photos hold more than their picture, such as a video or a depth map. Only the picture is in the result.");
    }
    return bare.bytes();
  }

  private byte[] profile() {
    Bytes profile = new Bytes(0);
    profileParts.values().forEach(part -> profile.write(part.toArray()));
    return profile.toArray();
  }
}
