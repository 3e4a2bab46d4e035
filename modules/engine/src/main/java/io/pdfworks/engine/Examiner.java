package io.pdfworks.engine;

import io.pdfworks.engine.geometry.Bounds;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives redaction its second opinion. It reads a finished PDF with a program that shares no code
 * with the engine's own reading, and only says what it sees: the engine judges that.
 */
public interface Examiner {
  /**
   * Painted boxes to look into.
   *
   * @param page from 1
   * @param areas upright, in user space
   */
  record Probe(int page, List<Bounds> areas) {}

  /**
   * @param pdf sound, and without a password
   * @param wantsText whether the text of every page will be asked for
   */
  record Order(Source pdf, int pages, boolean wantsText, List<Probe> probes) {}

  /**
   * What lies in one area.
   *
   * @param glyphs how many, other than spaces, have their centre in it, seen or not
   * @param darkShare how much of it is drawn black, from 0 to 1, with text left out
   */
  record Sighting(int glyphs, double darkShare) {}

  /** Each answer waits until it is known, and is null if the page could not be read. */
  interface Opinion extends AutoCloseable {
    /** In the order of the content, with a line feed between lines. Pages count from 1. */
    @Nullable String text(int page) throws IOException;

    /** One for each area of the order's probe at this index. */
    @Nullable List<Sighting> sightings(int probe) throws IOException;

    @Override
    void close() throws IOException;
  }

  /** May go on reading after it returns, while the engine makes its own checks. */
  Opinion examine(Order order, Monitor monitor) throws IOException;
}
