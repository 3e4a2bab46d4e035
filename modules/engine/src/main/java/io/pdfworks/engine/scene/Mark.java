package io.pdfworks.engine.scene;

import io.pdfworks.engine.geometry.Bounds;

/** One operation that draws. */
public sealed interface Mark permits Show, Shape, PlacedImage, Shading {
  Setting setting();

  /** Of the operation that paints it. */
  Span span();

  /** In the page's user space, before clipping. */
  Bounds bounds();

  default Painting painting() {
    return setting().painting();
  }
}
