package io.pdfworks.engine.prose;

import io.pdfworks.engine.FileType;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A photograph, or a drawing made into a picture.
 *
 * @param description its alternative text, or empty
 * @param labels the text that stands in it, such as a chart's, which is not in the body
 * @param pixels null where pictures were not asked for
 */
public record Picture(String description, List<String> labels, @Nullable Pixels pixels, Box box)
    implements Element {

  /** Makes the file when asked, so that a document's pictures need not be in memory together. */
  public interface Pixels {
    /** Null, after a warning, where the picture cannot be decoded. */
    @Nullable Image load() throws IOException;
  }

  /** A PNG or a JPEG in RGB or grey, upright and cropped as the page shows it. */
  @SuppressWarnings("ArrayRecordComponent")
  public record Image(FileType type, byte[] bytes) {}

  /** All that can stand in for it. */
  public String words() {
    return (description + " " + String.join(" ", labels)).strip();
  }
}
