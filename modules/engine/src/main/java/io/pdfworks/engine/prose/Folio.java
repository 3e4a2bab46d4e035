package io.pdfworks.engine.prose;

import java.util.List;

/**
 * A page, a slide or a sheet. A format that has none of these has one.
 *
 * @param number from 1, as in the file
 * @param width in points as it is displayed, or 0 where the format does not say
 * @param body in reading order
 * @param head its running header, which is not in the body
 * @param foot its running footer and page number
 * @param isScan whether it is a picture with no text to it
 * @param backdrop the pictures that its text is printed over, and logos that recur in its margins
 */
public record Folio(
    int number,
    double width,
    double height,
    List<Element> body,
    List<Paragraph> head,
    List<Paragraph> foot,
    boolean isScan,
    List<Picture> backdrop) {
  /** With no backdrop. */
  public Folio(
      int number,
      double width,
      double height,
      List<Element> body,
      List<Paragraph> head,
      List<Paragraph> foot,
      boolean isScan) {
    this(number, width, height, body, head, foot, isScan, List.of());
  }

  public Folio with(List<Element> other) {
    return new Folio(number, width, height, other, head, foot, isScan, backdrop);
  }

  /** For a format that has no geometry. */
  public static Folio of(int number, List<Element> body) {
    return new Folio(number, 0, 0, body, List.of(), List.of(), false);
  }
}
