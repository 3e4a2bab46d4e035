package io.pdfworks.engine.image.frame;

import io.pdfworks.engine.run.Progress;
import org.jspecify.annotations.Nullable;

/** Walks the segments of a JPEG without decoding it. */
public final class JpegSegments {
  public static final String SIGNATURE = "\u00ff\u00d8";
  public static final int START = 0xd8;
  public static final int END = 0xd9;
  public static final int SCAN = 0xda;
  public static final int FIRST_RESTART = 0xd0;

  /**
   * @param whole from its marker on; that of a scan includes the coded pixels
   */
  public record Segment(int marker, FileBytes whole) {
    /** What follows the marker and the length. */
    public FileBytes content() {
      return whole.from(Math.min(4, whole.length()));
    }

    public boolean isFrameHeader() {
      return marker >> 4 == 0xc && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
    }

    /** An application's data or a comment. */
    public boolean isAside() {
      return marker >= 0xe0;
    }

    public boolean is(int application, String signature) {
      return marker == 0xe0 + application && content().startsWith(signature);
    }
  }

  private final FileBytes file;
  private final Progress progress;
  private long at;

  public JpegSegments(FileBytes file, Progress progress) {
    this.file = file.bigEndian();
    this.progress = progress;
  }

  /** Null at the first scan, whose data is not read. */
  public @Nullable Segment nextOfHeader() {
    at = nextMarker(at);
    return file.u8(at + 1) == SCAN ? null : next();
  }

  /**
   * Null at the end of the image. Like viewers, it steps over stray bytes and a lost end marker.
   */
  public @Nullable Segment next() {
    long start = nextMarker(at);
    int marker = start == file.length() ? END : file.u8(start + 1);
    at = Math.min(start + 2, file.length());
    if (marker == END) {
      return null;
    }
    at += marker == START ? 0 : Math.max(2, file.u16(at));
    at = marker == SCAN ? nextMarker(at) : at;
    return new Segment(marker, file.slice(start, at - start));
  }

  /** What has not been walked yet. */
  public FileBytes rest() {
    return file.from(at);
  }

  /** Restart markers are part of a scan's data. */
  private long nextMarker(long from) {
    long position = from;
    int previous = 0;
    for (int count = 2; position != file.length(); count = Math.min(4 * count, 1 << 16)) {
      progress.checkpoint();
      for (byte b : file.slice(position, Math.min(count, file.length() - position)).toArray()) {
        int code = b & 0xff;
        if (previous == 0xff && code > 1 && code < 0xff && (code & ~7) != FIRST_RESTART) {
          return position - 1;
        }
        previous = code;
        position++;
      }
    }
    return position;
  }
}
