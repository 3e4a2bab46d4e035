package io.pdfworks.engine.scene.layout;

import io.pdfworks.engine.scene.Glyph;
import java.util.ArrayList;
import java.util.List;

/** A letter with its accents, or the space between two words. */
final class Cluster {
  private List<Glyph> glyphs;
  private String text;

  Cluster(Sign sign) {
    this(List.of(sign.glyph()), sign.text());
  }

  private Cluster(List<Glyph> glyphs, String text) {
    this.glyphs = glyphs;
    this.text = text;
  }

  static Cluster space() {
    return new Cluster(List.of(), " ");
  }

  void add(Sign accent, String accented) {
    glyphs = new ArrayList<>(glyphs);
    glyphs.add(accent.glyph());
    text = accented;
  }

  void respell(String other) {
    text = other;
  }

  List<Glyph> glyphs() {
    return glyphs;
  }

  String text() {
    return text;
  }

  char first() {
    return text.isEmpty() ? '\0' : text.charAt(0);
  }

  boolean isSpace() {
    return glyphs.isEmpty();
  }
}
