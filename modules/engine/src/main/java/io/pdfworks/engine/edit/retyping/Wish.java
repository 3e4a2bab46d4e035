package io.pdfworks.engine.edit.retyping;

import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.stamp.Color;
import org.jspecify.annotations.Nullable;

/**
 * What a paragraph is to become. What is null stays as it is.
 *
 * @param param the edit to blame for a character that cannot be drawn
 * @param box in user space
 * @param fontSize in units of user space
 */
public record Wish(
    String text,
    String param,
    @Nullable Bounds box,
    @Nullable Double fontSize,
    @Nullable Color color) {
  public static Wish of(String text, String param) {
    return new Wish(text, param, null, null, null);
  }

  public Wish saying(String other) {
    return new Wish(other, param, box, fontSize, color);
  }
}
