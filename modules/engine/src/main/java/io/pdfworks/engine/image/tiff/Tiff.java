package io.pdfworks.engine.image.tiff;

import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.image.frame.FileBytes;
import io.pdfworks.engine.image.frame.Frame;
import io.pdfworks.engine.image.frame.Picture;
import io.pdfworks.engine.run.Wording;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads TIFF files: every page, and none of their thumbnails. */
public final class Tiff {
  /** As many as TIFF can number. */
  private static final int MOST_IMAGES = 65_536;

  private static final int REDUCED_OR_MASK = 0b101;
  private static final int OLD_REDUCED = 2;

  private Tiff() {}

  public static Picture read(FileBytes bytes, ImageBudget budget) {
    FileBytes file = Directory.ordered(bytes);
    List<Frame> pages = new ArrayList<>();
    Set<Long> seen = new HashSet<>();
    long first = Directory.firstPosition(file);
    for (long position = first; position != 0 && seen.add(position); ) {
      budget.checkpoint();
      if (seen.size() > MOST_IMAGES) {
        throw new UnreadableImageException(
            UnreadableImageException.Reason.TOO_LARGE,
            "has more than " + Wording.count(MOST_IMAGES, "page"));
      }
      Directory directory = new Directory(file, position);
      if ((directory.get(Tag.NEW_SUBFILE_TYPE, 0) & REDUCED_OR_MASK) == 0
          && directory.get(Tag.SUBFILE_TYPE, 0) != OLD_REDUCED) {
        pages.add(frame(file, position, budget));
      }
      position = directory.nextPosition();
    }
    if (pages.isEmpty() && new Directory(file, first).has(Tag.SUB_DIRECTORIES)) {
      throw UnreadableImageException.unsupported("is a camera's raw file");
    }
    return new Picture(pages.isEmpty() ? List.of(frame(file, first, budget)) : pages, false);
  }

  /** It holds no directory, so that a long file takes little memory. */
  private static Frame frame(FileBytes file, long position, ImageBudget budget) {
    Directory directory = new Directory(file, position);
    TiffLayout layout = TiffLayout.of(directory, budget);
    return new Frame(
        layout.width(),
        layout.height(),
        directory.resolution(),
        directory.orientation(),
        () -> new TiffImage(new Directory(file, position), layout, budget).pixels());
  }
}
