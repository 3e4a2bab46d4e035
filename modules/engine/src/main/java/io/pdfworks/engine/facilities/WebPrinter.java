package io.pdfworks.engine.facilities;

import io.pdfworks.engine.Facility;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.Warning;
import io.pdfworks.engine.options.Orientation;
import io.pdfworks.engine.options.Paper;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Prints HTML, Markdown, or a zip that holds either with its assets, as a browser would. */
public interface WebPrinter extends Facility {
  /** Where the page believes itself to be. Nothing is ever served there. */
  String ORIGIN = "http://document.localhost/";

  /** In points. A null side is left to the page. */
  record Margins(
      @Nullable Double top,
      @Nullable Double right,
      @Nullable Double bottom,
      @Nullable Double left) {}

  /** A part of a header or a footer. Only {@code TEXT} has a text. */
  record Piece(Kind kind, String text) {
    public enum Kind {
      TEXT,
      PAGE,
      PAGES,
      TITLE
    }
  }

  /** Which of the page's styles apply. */
  enum Media {
    PRINT,
    SCREEN
  }

  /** A null paper is left to the page. */
  record Layout(
      @Nullable Paper paper,
      Orientation orientation,
      Margins margins,
      List<Piece> header,
      List<Piece> footer,
      int scalePercent,
      boolean backgrounds,
      Media media) {}

  /**
   * @param entry the path of the page in a zip, or empty to have it found
   * @param title for a page that has none
   * @param timestampMillis what the page's scripts take to be the time
   * @param mostPages where printing stops
   */
  record Order(
      String fileName,
      String entry,
      String title,
      Layout layout,
      long timestampMillis,
      int mostPages,
      long mostBytes) {}

  /** Gives a PDF that is not to be trusted. */
  byte[] print(Source file, Order order, Consumer<Warning> warnings, Monitor monitor)
      throws IOException;
}
