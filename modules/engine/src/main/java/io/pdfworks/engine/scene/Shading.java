package io.pdfworks.engine.scene;

import io.pdfworks.engine.geometry.Bounds;

/** A gradient that fills the clip. */
public record Shading(Setting setting, Span span) implements Mark {
  @Override
  public Bounds bounds() {
    return setting.clip();
  }
}
