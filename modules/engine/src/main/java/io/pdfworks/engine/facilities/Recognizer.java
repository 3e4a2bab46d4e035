package io.pdfworks.engine.facilities;

import io.pdfworks.engine.Facility;
import io.pdfworks.engine.Monitor;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the words in pictures of pages. It knows nothing of PDF. */
public interface Recognizer extends Facility {
  /** No picture that is handed over has more. */
  int MOST_PIXELS = 36_000_000;

  /**
   * A page in square pixels.
   *
   * @param id comes back with what was read
   * @param gray a byte for each pixel, in rows from the top; 0 is black
   */
  @SuppressWarnings("ArrayRecordComponent")
  record Scan(int id, int width, int height, byte[] gray) {}

  /**
   * What a scan says. Places are in its pixels once it is turned upright by {@code turn + tilt}
   * degrees clockwise, counted from its centre, with y growing downwards.
   *
   * @param turn 0, 90, 180 or 270
   * @param lines in reading order
   */
  record Reading(int id, boolean isTimedOut, int turn, double tilt, List<Line> lines) {
    public static Reading timedOut(int id) {
      return new Reading(id, true, 0, 0, List.of());
    }
  }

  /**
   * @param x with y, a point of the baseline
   * @param angle of the baseline, in degrees clockwise; 90 for a column that is read downwards
   * @param size from the descenders to the ascenders
   * @param words in reading order
   */
  record Line(
      boolean startsParagraph, double x, double y, double angle, double size, List<Word> words) {
    /** The mean over their characters, or 0 where there are none. */
    public static double confidenceOf(List<Line> lines) {
      double sum = 0;
      int characters = 0;
      for (Line line : lines) {
        for (Word word : line.words) {
          sum += word.confidence * word.text.length();
          characters += word.text.length();
        }
      }
      return sum / Math.max(1, characters);
    }
  }

  /**
   * @param isAttached whether it follows the word before with no space, as in Chinese or Thai
   * @param confidence from 0 to 100
   */
  record Word(
      String text,
      boolean isAttached,
      int confidence,
      double left,
      double top,
      double right,
      double bottom) {}

  /** The caller's side of a run. Both methods are called on the caller's own thread. */
  interface Feed {
    /** Null when there are no more. It is asked only as fast as scans are read. */
    @Nullable Scan next() throws IOException;

    /** Once for each scan, in any order. */
    void take(Reading reading);
  }

  /** The codes of those that are installed, such as {@code eng}. */
  List<String> languages();

  /** With those that the operator has switched off. */
  List<String> installedLanguages();

  /** Each language must be one of {@link #languages}. */
  void read(List<String> languages, Feed feed, Monitor monitor) throws IOException;
}
