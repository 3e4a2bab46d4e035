package io.pdfworks.engine.scene.layout;

import io.pdfworks.engine.geometry.Bounds;
import java.util.List;
import java.util.stream.Collectors;

/** A paragraph, heading, list item, caption or table cell: one direction, and one column. */
public record Block(List<Line> lines) {
  /** In user space. */
  public Bounds bounds() {
    return lines.stream().map(Line::bounds).reduce(Bounds.NONE, Bounds::union);
  }

  /** With a line feed between its lines. */
  public String text() {
    return lines.stream()
        .map(Line::text)
        .filter(text -> !text.isEmpty())
        .collect(Collectors.joining("\n"));
  }
}
