package io.pdfworks.engine;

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

  /** A small text about the answer, such as an index of it. It is as confidential as the answer. */
  public record Artifact(String kind, String filename, String mediaType, String text) {
    @Override
    public String toString() {
      return "Artifact[" + kind + "]";
    }
  }
}
