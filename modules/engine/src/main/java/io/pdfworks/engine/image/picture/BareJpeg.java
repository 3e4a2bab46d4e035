package io.pdfworks.engine.image.picture;

import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.image.frame.FileBytes;
import io.pdfworks.engine.image.frame.JpegSegments;
import io.pdfworks.engine.image.frame.JpegSegments.Segment;
import java.util.ArrayList;
import java.util.List;

/**
 * A JPEG without EXIF, XMP, IPTC, comments, thumbnails or whatever follows the picture. The coded
 * pixels, and all that says how to show them, stay byte for byte.
 *
 * @param trailer what followed the picture
 */
@SuppressWarnings("ArrayRecordComponent")
public record BareJpeg(byte[] bytes, FileBytes trailer) {
  static final String JFIF = "JFIF\0";
  static final String PROFILE = "ICC_PROFILE\0";

  /** Up to where a thumbnail's size would stand. */
  private static final int JFIF_FIELD_BYTES = 12;

  public static BareJpeg of(FileBytes file, ImageBudget budget) {
    if (!file.startsWith(JpegSegments.SIGNATURE)) {
      throw UnreadableImageException.corrupt("has a damaged header");
    }
    List<FileBytes> kept = new ArrayList<>();
    JpegSegments walk = new JpegSegments(file, budget.progress());
    for (Segment segment = walk.next(); segment != null; segment = walk.next()) {
      if (segment.is(0, JFIF) && segment.content().length() >= JFIF_FIELD_BYTES) {
        kept.add(FileBytes.of(new byte[] {(byte) 0xff, (byte) 0xe0, 0, JFIF_FIELD_BYTES + 4}));
        kept.add(segment.content().slice(0, JFIF_FIELD_BYTES));
        kept.add(FileBytes.of(new byte[2]));
      } else if (!segment.isAside() || segment.is(2, PROFILE) || segment.is(14, "Adobe")) {
        kept.add(segment.whole());
      }
    }
    kept.add(FileBytes.of(new byte[] {(byte) 0xff, (byte) JpegSegments.END}));
    byte[] bytes = budget.allocate(kept.stream().mapToLong(FileBytes::length).sum(), byte[]::new);
    int at = 0;
    for (FileBytes part : kept) {
      part.read(0, bytes, at, (int) part.length());
      at += (int) part.length();
    }
    return new BareJpeg(bytes, walk.rest());
  }
}
