package io.pdfworks.engine.facilities;

import io.pdfworks.engine.Facility;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.Sink;
import io.pdfworks.engine.Warning;
import io.pdfworks.engine.prose.Folio;
import io.pdfworks.engine.prose.Picture;
import io.pdfworks.engine.prose.Prose;
import java.io.IOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes Word and PowerPoint files. */
public interface DocumentWriter extends Facility {
  /**
   * A page, taken apart.
   *
   * @param folio its body holds all that becomes a shape of its own
   * @param backdrop the rest of the page, or null where nothing is left
   * @param isPrintInBackdrop whether the backdrop still shows the text, as a scan does
   */
  record Slide(Folio folio, Picture.@Nullable Image backdrop, boolean isPrintInBackdrop) {}

  /** Is asked for one page at a time, so that their backdrops are not made in vain. */
  interface Dissection {
    Slide takeApart(Folio folio) throws IOException;
  }

  /** What both formats need besides the content. */
  record Order(long timestampMillis, Sink sink, Consumer<Warning> warnings, Monitor monitor) {}

  @Override
  default String name() {
    return "documents";
  }

  void writeWord(Prose prose, Order order) throws IOException;

  void writeSlides(Prose prose, Dissection dissection, Order order) throws IOException;
}
