package io.pdfworks.engine.scrub;

import io.pdfworks.engine.Limits;
import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.image.frame.FileBytes;
import io.pdfworks.engine.image.frame.JpegSegments;
import io.pdfworks.engine.image.picture.BareJpeg;
import io.pdfworks.engine.read.Filters;
import io.pdfworks.engine.run.Progress;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** A JPEG that was placed as it came still has its EXIF, its XMP and its captions. */
final class Photos {
  private Photos() {}

  static boolean isPhoto(Part part) {
    List<COSBase> filters = Cos.items(part.dictionary().getItem(COSName.FILTER));
    return part.role() == Role.DRAWN_STREAM
        && filters.size() == 1
        && COSName.DCT_DECODE.equals(Cos.resolve(filters.get(0)));
  }

  /** All that its header says beside how to show it. */
  static Bytes notesIn(COSStream photo, Progress progress) {
    Bytes notes = new Bytes(0);
    JpegSegments header = new JpegSegments(FileBytes.of(Filters.rawBytes(photo)), progress);
    try {
      for (JpegSegments.Segment segment = header.nextOfHeader();
          segment != null;
          segment = header.nextOfHeader()) {
        if (segment.isAside()
            && !segment.is(0, "JFIF\0")
            && !segment.is(2, "ICC_PROFILE\0")
            && !segment.is(14, "Adobe")) {
          notes.write(segment.content().toArray());
          notes.write(0);
        }
      }
    } catch (UnreadableImageException _) {
      // What came before the damage is all that a reader finds.
    }
    return notes;
  }

  /** The pixels stay byte for byte, but for a JPEG that is too damaged to be taken apart. */
  static void dropNotes(Part part, COSStream photo, Progress progress) {
    byte[] bare;
    try {
      bare =
          BareJpeg.of(
                  FileBytes.of(Filters.rawBytes(photo)),
                  new ImageBudget(Limits.DEFAULT.imageMegapixels(), progress))
              .bytes();
    } catch (UnreadableImageException _) {
      bare = new byte[0];
    }
    part.replaceData(bare, true);
  }
}
