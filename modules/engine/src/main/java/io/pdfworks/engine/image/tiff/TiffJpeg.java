package io.pdfworks.engine.image.tiff;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.image.frame.FileBytes;
import io.pdfworks.engine.image.frame.JpegSegments;
import io.pdfworks.engine.image.frame.JpegSegments.Segment;
import io.pdfworks.engine.image.jpeg.Jpeg;
import io.pdfworks.engine.image.jpeg.JpegHeader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes whole JPEG files of the pieces that a TIFF holds, without decoding them. */
final class TiffJpeg {
  private static final int BASELINE = 0xc0;
  private static final int EXTENDED = 0xc1;
  private static final int RESTART_INTERVAL = 0xdd;
  private static final int MOST_16 = 0xffff;

  /** Where the height stands in a frame header, counted from its marker. */
  private static final int HEIGHT_AT = 5;

  /** Ends in 1 where the colours are YCbCr, and in 0 where they are as they come. */
  private static final String ADOBE_MARKER = "\u00ff\u00ee\0\u000eAdobe\0d\0\0\0\0";

  private TiffJpeg() {}

  /** One tile, with the tables that all share and the colours that the directory states. */
  static byte[] whole(Directory directory, FileBytes tile, ImageBudget budget) {
    Bytes jpeg = opened(directory, budget);
    segments(tile, budget).forEach(segment -> jpeg.write(segment.whole().toArray()));
    return closed(jpeg);
  }

  /**
   * All the strips as one JPEG, or null where they cannot be. Each is coded afresh, just as what
   * follows a restart marker is, so alike ones need only such markers between them.
   */
  static byte @Nullable [] joined(
      Directory directory, Tiles tiles, TiffLayout layout, ImageBudget budget) {
    if (layout.planes() > 1 || layout.tileWidth() != layout.width() || layout.height() > MOST_16) {
      return null;
    }
    byte[] jpeg =
        layout.tiles() == 1
            ? whole(directory, tiles.stored(0), budget)
            : withRestarts(opened(directory, budget), tiles, layout, budget);
    return jpeg != null && fits(jpeg, layout, budget) ? jpeg : null;
  }

  /** Most such files hold one whole JPEG, or its header in one place and its scan in a strip. */
  static byte[] ofOldKind(Directory directory, Tiles tiles, TiffLayout layout, ImageBudget budget) {
    FileBytes start =
        directory.has(Tag.JPEG_FILE)
            ? directory.file().from(directory.at(Tag.JPEG_FILE, 0))
            : tiles.stored(0);
    byte[] jpeg = start.startsWith(JpegSegments.SIGNATURE) ? whole(directory, start, budget) : null;
    if (jpeg == null || !fits(jpeg, layout, budget)) {
      throw UnreadableImageException.unsupported("holds JPEG data in a way that TIFF withdrew");
    }
    return jpeg;
  }

  private static boolean fits(byte[] jpeg, TiffLayout layout, ImageBudget budget) {
    JpegHeader header = Jpeg.header(jpeg);
    if (header.width() != layout.width()
        || header.height() != layout.height()
        || header.channels() != layout.samples()
        || layout.bits() != 8) {
      return false;
    }
    Jpeg.verify(jpeg, budget);
    return true;
  }

  private static byte @Nullable [] withRestarts(
      Bytes jpeg, Tiles tiles, TiffLayout layout, ImageBudget budget) {
    byte[] shared = null;
    for (int strip = 0; strip < layout.tiles(); strip++) {
      List<Segment> segments = segments(tiles.stored(strip), budget);
      byte[] header = headerOfAll(segments, layout);
      if (header == null || (shared != null && !Arrays.equals(header, shared))) {
        return null;
      }
      shared = header;
      if (strip == 0) {
        jpeg.write(header);
      } else {
        mark(jpeg, JpegSegments.FIRST_RESTART + (strip - 1) % 8);
      }
      FileBytes scan = segments.get(segments.size() - 1).whole();
      jpeg.write(scan.from(2 + scan.u16(2)).toArray());
    }
    return closed(jpeg);
  }

  /** A strip's header, changed to stand for the whole image; null if it cannot. */
  private static byte @Nullable [] headerOfAll(List<Segment> segments, TiffLayout layout) {
    Bytes header = new Bytes(1024);
    for (int at = 0; at < segments.size(); at++) {
      FileBytes bytes = segments.get(at).whole();
      int marker = segments.get(at).marker();
      if (marker == JpegSegments.SCAN) {
        header.write(bytes.slice(0, 2 + bytes.u16(2)).toArray());
        return at == segments.size() - 1 ? header.toArray() : null;
      }
      int start = header.size();
      header.write(bytes.toArray());
      if (segments.get(at).isFrameHeader()) {
        int blocks = blocksOfStrip(segments.get(at).content(), layout);
        if ((marker != BASELINE && marker != EXTENDED) || blocks == 0) {
          return null;
        }
        header.array()[start + HEIGHT_AT] = (byte) (layout.height() >> 8);
        header.array()[start + HEIGHT_AT + 1] = (byte) layout.height();
        mark(header, RESTART_INTERVAL);
        header.write(new byte[] {0, 4, (byte) (blocks >> 8), (byte) blocks});
      } else if (marker == RESTART_INTERVAL && bytes.u16(4) != 0) {
        return null;
      } else if (marker == RESTART_INTERVAL) {
        header.truncate(start);
      }
    }
    return null;
  }

  /** In JPEG's units of coding; 0 unless a strip is a whole number that a restart can span. */
  private static int blocksOfStrip(FileBytes frame, TiffLayout layout) {
    int across = 8;
    int down = 8;
    int channels = frame.u8(5);
    for (int channel = 0; channels > 1 && channel < channels; channel++) {
      int sampling = frame.u8(7 + 3L * channel);
      across = Math.max(across, 8 * (sampling >> 4));
      down = Math.max(down, 8 * (sampling & 15));
    }
    long blocks = ((layout.width() - 1L) / across + 1) * (layout.tileHeight() / down);
    return layout.tileHeight() % down == 0 && blocks <= MOST_16 ? (int) blocks : 0;
  }

  private static Bytes opened(Directory directory, ImageBudget budget) {
    Bytes jpeg = new Bytes(1 << 12);
    mark(jpeg, JpegSegments.START);
    if (directory.get(Tag.SAMPLES_PER_PIXEL, 1) >= 3) {
      boolean isYCbCr =
          TiffColors.photometric(directory) == TiffColors.YCBCR
              || Compression.of(directory) == Compression.OLD_JPEG;
      jpeg.writeAscii(ADOBE_MARKER);
      jpeg.write(isYCbCr ? 1 : 0);
    }
    segments(FileBytes.of(directory.bytes(Tag.JPEG_TABLES)), budget)
        .forEach(table -> jpeg.write(table.whole().toArray()));
    return jpeg;
  }

  private static byte[] closed(Bytes jpeg) {
    mark(jpeg, JpegSegments.END);
    return jpeg.toArray();
  }

  /** Those that decoding needs. */
  private static List<Segment> segments(FileBytes jpeg, ImageBudget budget) {
    List<Segment> needed = new ArrayList<>();
    JpegSegments walk = new JpegSegments(jpeg, budget.progress());
    for (Segment segment = walk.next(); segment != null; segment = walk.next()) {
      if (segment.marker() != JpegSegments.START && !segment.isAside()) {
        needed.add(segment);
      }
    }
    return needed;
  }

  private static void mark(Bytes jpeg, int marker) {
    jpeg.write(0xff);
    jpeg.write(marker);
  }
}
