package io.pdfworks.engine.scene;

import org.apache.pdfbox.cos.COSDictionary;
import org.jspecify.annotations.Nullable;

/** A stretch of marked content. Compare by identity. */
public final class Section {
  public static final int NO_ID = -1;

  static final Section NONE = new Section(null, null, NO_ID, null, false);

  /**
   * The operation that opens a section.
   *
   * @param properties null where they stand in the operation itself
   */
  public record Opening(Painting painting, Span span, @Nullable COSDictionary properties) {}

  private final @Nullable Section outer;
  private final @Nullable Opening opening;
  private final int markedId;
  private final @Nullable String replacement;
  private final @Nullable Section replaced;
  private final boolean isInHiddenLayer;

  Section(
      @Nullable Section outer,
      @Nullable Opening opening,
      int markedId,
      @Nullable String replacement,
      boolean hides) {
    this.outer = outer;
    this.opening = opening;
    this.markedId = markedId;
    this.replacement = replacement;
    Section above = outer == null ? null : outer.replaced;
    replaced = above == null && replacement != null ? this : above;
    isInHiddenLayer = hides || (outer != null && outer.isInHiddenLayer);
  }

  public @Nullable Section outer() {
    return outer;
  }

  /** Null where no operation with properties opened it. */
  public @Nullable Opening opening() {
    return opening;
  }

  /** Its /MCID, by which tags refer to it. */
  public int markedId() {
    return markedId;
  }

  /** Its /ActualText: what a reader copies in place of its glyphs. */
  public @Nullable String replacement() {
    return replacement;
  }

  /** The outermost section with a replacement that this is or lies in. */
  public @Nullable Section replaced() {
    return replaced;
  }

  public boolean isInHiddenLayer() {
    return isInHiddenLayer;
  }

  Section hidden() {
    return new Section(this, null, NO_ID, null, true);
  }
}
