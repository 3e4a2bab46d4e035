package io.pdfworks.engine.text.opentype;

import io.pdfworks.engine.text.unicode.Characters;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A glyph on its way from a character to a place on the line. */
public final class Glyph {
  /** The character that it began as. */
  public final int character;

  public int id;

  /** Where in the text the characters start that it cannot be told apart from. */
  public int cluster;

  /** The {@link Feature#mask}s of the features that may change it. */
  public int features = Feature.EVERYWHERE;

  public int advance;

  /** From the pen, or from the glyph that it is attached to. */
  int x;

  int y;

  /** The glyph that a mark sits on. */
  @Nullable Glyph base;

  /** The glyph whose height a cursive letter follows. */
  @Nullable Glyph joined;

  /** For a mark between a ligature's letters: that ligature, and which letter, counted from 1. */
  @Nullable Glyph ligature;

  int letter;

  /** How many letters it stands for. */
  int letters = 1;

  boolean isSubstituted;
  boolean isLigated;
  private int pen;

  public Glyph(int character, int id, int cluster) {
    this.character = character;
    this.id = id;
    this.cluster = cluster;
  }

  /** Makes one cluster of those that the glyphs from {@code first} to {@code last} belong to. */
  public static void mergeClusters(List<Glyph> glyphs, int first, int last) {
    int lastCluster = glyphs.get(last).cluster;
    for (int at = first; at < glyphs.size() && glyphs.get(at).cluster <= lastCluster; at++) {
      glyphs.get(at).cluster = glyphs.get(first).cluster;
    }
  }

  /** Whether it has absorbed other glyphs. */
  public boolean isLigated() {
    return isLigated;
  }

  /** A joiner or non-joiner that the font has not made into something to see. */
  public boolean isInvisible() {
    return !isSubstituted && Characters.isJoiner(character);
  }

  public void setPen(int pen) {
    this.pen = pen;
  }

  /** Its origin on the line, once every glyph's pen is set. */
  public int left() {
    int left = x;
    Glyph glyph = this;
    while (glyph.base != null) {
      glyph = glyph.base;
      left += glyph.x;
    }
    return left + glyph.pen;
  }

  public int height() {
    int height = 0;
    for (Glyph glyph = this;
        glyph != null;
        glyph = glyph.base != null ? glyph.base : glyph.joined) {
      height += glyph.y;
    }
    return height;
  }

  /** False for two marks that belong to different letters of a ligature. */
  boolean sharesLetterWith(Glyph mark) {
    return Objects.equals(ligature, mark.ligature) && letter == mark.letter;
  }

  void become(int newId) {
    id = newId;
    isSubstituted = true;
  }

  Glyph copy() {
    Glyph copy = new Glyph(character, id, cluster);
    copy.features = features;

    copy.ligature = ligature;
    copy.letter = letter;
    return copy;
  }
}
