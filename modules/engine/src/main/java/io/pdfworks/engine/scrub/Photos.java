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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** A JPEG that was placed as it came still has its EXIF, its XMP and its captions. */
public final class Photos {
  private record Note(int start, int end) {}

  private Photos() {}

  /** All that a JPEG's header says beside how to show it. Empty for any other part. */
  public static Bytes notesIn(Part part, Progress progress) {
    Bytes text = new Bytes(0);
    List<COSBase> filters = Cos.items(part.dictionary().getItem(COSName.FILTER));
    if (part.dictionary() instanceof COSStream photo
        && filters.size() == 1
        && COSName.DCT_DECODE.equals(Cos.resolve(filters.get(0)))) {
      byte[] data = Filters.rawBytes(photo);
      for (Note note : find(data, progress)) {
        text.write(data, note.start(), note.end() - note.start());
        text.write(0);
      }
    }
    return text;
  }

  /** The pixels stay byte for byte. */
  public static void dropNotes(Part photo, Progress progress) {
    byte[] data = Filters.rawBytes((COSStream) photo.dictionary());
    try {
      ImageBudget budget = new ImageBudget(Limits.DEFAULT.imageMegapixels(), progress);
      photo.replaceData(BareJpeg.of(FileBytes.of(data), budget).bytes(), true);
    } catch (UnreadableImageException _) {
      // Viewers may show what is too damaged to be taken apart, so its notes are wiped in place.
      find(data, progress).forEach(note -> Arrays.fill(data, note.start(), note.end(), (byte) 0));
      photo.replaceData(data, true);
    }
  }

  private static List<Note> find(byte[] data, Progress progress) {
    List<Note> notes = new ArrayList<>();
    JpegSegments header = new JpegSegments(FileBytes.of(data), progress);
    try {
      for (JpegSegments.Segment segment = header.nextOfHeader();
          segment != null;
          segment = header.nextOfHeader()) {
        int end = data.length - (int) header.rest().length();
        int start = end - (int) segment.content().length();
        if (isNote(segment) && IntStream.range(start, end).anyMatch(at -> data[at] != 0)) {
          notes.add(new Note(start, end));
        }
      }
    } catch (UnreadableImageException _) {
      // What came before the damage is all that a reader finds.
    }
    return notes;
  }

  private static boolean isNote(JpegSegments.Segment segment) {
    return segment.isAside()
        && !segment.is(0, "JFIF\0")
        && !segment.is(2, "ICC_PROFILE\0")
        && !segment.is(14, "Adobe");
  }
}
