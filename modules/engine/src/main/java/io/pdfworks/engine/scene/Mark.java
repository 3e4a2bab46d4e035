package io.pdfworks.engine.scene;

import io.pdfworks.engine.geometry.Bounds;

/** One operation that draws. */
public sealed interface Mark permits Show, Shape, PlacedImage, Shading {
  Setting setting();

  /** Of the operation that paints it. */
  Span span();

  /** In the page's user space, before clipping. */
  Bounds bounds();

  /** Whether it puts something other than text on the page. */
  default boolean isArtwork() {
    boolean paints =
        this instanceof Shape shape
            ? shape.isFilled() || shape.isStroked()
            : !(this instanceof Show);
    return paints && !painting().isIngredient() && !setting().section().isInHiddenLayer();
  }

  default Painting painting() {
    return setting().painting();
  }
}
