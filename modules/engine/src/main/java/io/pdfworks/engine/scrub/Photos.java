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
  /** The start of a JPEG, as in EXIF and Photoshop's notes, and XMP's name for its pictures. */
  private static final List<String> SIGNS_OF_A_PICTURE =
      List.of(JpegSegments.SIGNATURE + "\u00ff", ":Thumbnails");

  private static final int JFIF_THUMBNAIL_WIDTH_AT = 12;
  private static final int EXIF_TIFF_AT = 6;
  private static final int TIFF_ENTRY_BYTES = 12;

  private record Note(JpegSegments.Segment segment, int start, int end) {}

  private Photos() {}

  /** All that a JPEG's header says beside how to show it. Empty for any other part. */
  public static Bytes notesIn(Part part, Progress progress) {
    Bytes text = new Bytes(0);
    for (Note note : find(part, progress)) {
      text.write(note.segment().content().toArray());
      text.write(0);
    }
    return text;
  }

  /** A thumbnail may still show what was since cropped off the picture, or blacked out. */
  static boolean hasThumbnail(Part part, Progress progress) {
    return find(part, progress).stream().map(Note::segment).anyMatch(Photos::holdsPicture);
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

  private static List<Note> find(Part part, Progress progress) {
    List<COSBase> filters = Cos.items(part.dictionary().getItem(COSName.FILTER));
    return part.dictionary() instanceof COSStream photo
            && filters.size() == 1
            && COSName.DCT_DECODE.equals(Cos.resolve(filters.get(0)))
        ? find(Filters.rawBytes(photo), progress)
        : List.of();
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
          notes.add(new Note(segment, start, end));
        }
      }
    } catch (UnreadableImageException _) {
      // What came before the damage is all that a reader finds.
    }
    return notes;
  }

  private static boolean isNote(JpegSegments.Segment segment) {
    return segment.isAside()
        && (!segment.is(0, "JFIF\0") || holdsPicture(segment))
        && !segment.is(2, "ICC_PROFILE\0")
        && !segment.is(14, "Adobe");
  }

  private static boolean holdsPicture(JpegSegments.Segment segment) {
    FileBytes content = segment.content();
    if (segment.is(0, "JFIF\0")) {
      return content.length() > JFIF_THUMBNAIL_WIDTH_AT && content.u8(JFIF_THUMBNAIL_WIDTH_AT) > 0;
    }
    // MPF lists previews that follow the picture.
    return segment.is(0, "JFXX\0")
        || segment.is(2, "MPF\0")
        || (segment.is(1, "Exif\0") && hasSecondDirectory(content))
        || SIGNS_OF_A_PICTURE.stream().anyMatch(content.text(0, (int) content.length())::contains);
  }

  /** EXIF keeps its thumbnail there, which need not be a JPEG. */
  private static boolean hasSecondDirectory(FileBytes exif) {
    try {
      FileBytes tiff = exif.from(EXIF_TIFF_AT);
      tiff = tiff.startsWith("II") ? tiff.littleEndian() : tiff.bigEndian();
      long first = tiff.u32(4);
      return tiff.u32(first + 2 + (long) TIFF_ENTRY_BYTES * tiff.u16(first)) != 0;
    } catch (UnreadableImageException _) {
      return false;
    }
  }
}
