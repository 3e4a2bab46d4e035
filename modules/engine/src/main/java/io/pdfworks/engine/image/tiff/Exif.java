package io.pdfworks.engine.image.tiff;

import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.image.frame.FileBytes;
import io.pdfworks.engine.image.frame.Frame;
import io.pdfworks.engine.image.frame.Resolution;
import org.jspecify.annotations.Nullable;

/** All that a page takes from a photo's EXIF data. */
public record Exif(int orientation, Resolution resolution) {
  public static final String SIGNATURE = "Exif\0";

  /** Damage in it costs only what it would have said. */
  public static Exif of(@Nullable FileBytes data) {
    int orientation = Frame.UPRIGHT;
    if (data == null) {
      return new Exif(orientation, Resolution.UNKNOWN);
    }
    try {
      FileBytes tiff =
          Directory.ordered(data.from(data.startsWith(SIGNATURE) ? SIGNATURE.length() + 1 : 0));
      Directory directory = new Directory(tiff, Directory.firstPosition(tiff));
      orientation = directory.orientation();
      return new Exif(orientation, directory.resolution());
    } catch (UnreadableImageException _) {
      return new Exif(orientation, Resolution.UNKNOWN);
    }
  }
}
