package io.pdfworks.engine;

import io.pdfworks.engine.cos.Utf8Encoder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a run wrote to its {@link Sink}.
 *
 * @param pageCount null unless the answer is one PDF
 * @param parts the files in the answer where it is a zip, else empty
 */
public record Result(
    String filename,
    String mediaType,
    long size,
    @Nullable Integer pageCount,
    List<Part> parts,
    List<Artifact> artifacts,
    List<Warning> warnings) {

  /**
   * A file in a zip. It is stored uncompressed, so it is these very bytes of the answer.
   *
   * @param pageCount 0 unless it is a PDF
   */
  public record Part(String filename, String mediaType, long offset, long size, int pageCount) {}

  /** A small file about the answer, such as an index of it. It is as confidential as the answer. */
  @SuppressWarnings("ArrayRecordComponent")
  public record Artifact(String kind, String filename, String mediaType, byte[] content) {
    public static Artifact ofText(String kind, String filename, String mediaType, String text) {
      return new Artifact(kind, filename, mediaType, Utf8Encoder.of(text));
    }

    @Override
    public String toString() {
      return "Artifact[" + kind + "]";
    }
  }
}
