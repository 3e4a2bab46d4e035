package io.pdfworks.engine;

import java.io.IOException;
import java.util.List;

/** Draws pages. Each host has its own, so this is where their bytes may differ. */
public interface Renderer {
  enum Format {
    PNG,
    JPEG;

    public String mediaType() {
      return (this == PNG ? FileType.PNG : FileType.JPEG).mediaType();
    }
  }

  /**
   * The pixels that a page fills, as it is displayed.
   *
   * @param page its number in the user's file, for messages
   */
  record Canvas(int page, int width, int height) {}

  /** The pages of one run. */
  interface Order {
    List<Canvas> canvases();

    Format format();

    /** Of a JPEG, from 1 to 100. */
    int quality();

    /**
     * Writes the pages for these canvases as a sound PDF with no password, whatever the input was
     * like. {@code until} is exclusive.
     */
    void writePdf(int from, int until, Sink sink) throws IOException;

    /** Throws once the run is canceled. */
    void checkpoint();
  }

  /**
   * @param file the page on white, in the order's format
   * @param isIncomplete whether something on the page, most often an image, could not be drawn
   */
  @SuppressWarnings("ArrayRecordComponent")
  record Drawing(byte[] file, boolean isIncomplete) {}

  /**
   * @param gray a byte for each pixel of the canvas, in rows from the top; 0 is black
   */
  @SuppressWarnings("ArrayRecordComponent")
  record Shades(byte[] gray, boolean isIncomplete) {}

  /** The largest canvas that there is memory for. */
  long mostPixels();

  /** Is called for each canvas in turn. */
  Drawing draw(Order order, int canvas) throws IOException;

  /**
   * Draws a PDF's only page for text recognition, which only a server does.
   *
   * @param checkpoint throws once the run is canceled
   */
  default Shades shade(byte[] pdf, Canvas canvas, boolean withText, Runnable checkpoint) {
    throw new UnsupportedOperationException("This host recognizes no text");
  }
}
