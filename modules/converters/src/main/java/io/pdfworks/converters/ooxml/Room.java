package io.pdfworks.converters.ooxml;

import io.pdfworks.engine.CanceledException;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.prose.Picture;
import io.pdfworks.engine.run.Wording;

/** POI holds a whole file in memory, so what goes into one is counted, and refused past a limit. */
public final class Room {
  private static final long MOST_PICTURE_BYTES = 256L << 20;

  /** Each takes about 2 KB until the file is written. A dense page has some hundred. */
  private static final int MOST_RUNS = 250_000;

  private final Monitor monitor;
  private long pictureBytes;
  private int runs;

  public Room(Monitor monitor) {
    this.monitor = monitor;
  }

  public void takeFor(Picture.Image image) {
    pictureBytes += image.bytes().length;
    require(pictureBytes <= MOST_PICTURE_BYTES, Wording.size(MOST_PICTURE_BYTES) + " of pictures");
  }

  /** For a run of text or a cell. */
  public void takeOne() {
    require(++runs <= MOST_RUNS, Wording.count(MOST_RUNS, "piece") + " of text and table cells");
  }

  private void require(boolean fits, String limit) {
    if (monitor.isCanceled()) {
      throw new CanceledException();
    }
    if (!fits) {
      throw new ToolException(
          ToolException.Code.LIMIT_EXCEEDED,
          "pages",
          "The result would hold more than "
              + limit
              + ", which is the limit. Convert fewer pages at a time.");
    }
  }
}
