package io.pdfworks.engine.prose;

import java.util.Set;

/**
 * @param family as a word processor would name it, such as {@code Times New Roman}, or empty
 * @param size in points, or 0 where that is not known
 * @param colour as {@code 0xRRGGBB}
 */
public record Look(String family, double size, int colour, Set<Trait> traits) {
  public static final Look PLAIN = new Look("", 0, 0, Set.of());

  public enum Trait {
    BOLD,
    ITALIC,
    UNDERLINED,
    STRUCK,
    MONOSPACED,
    RAISED,
    LOWERED
  }

  public static Look of(Set<Trait> traits) {
    return new Look("", 0, 0, traits);
  }

  public boolean is(Trait trait) {
    return traits.contains(trait);
  }
}
