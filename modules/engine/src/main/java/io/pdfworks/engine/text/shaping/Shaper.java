package io.pdfworks.engine.text.shaping;

import io.pdfworks.engine.text.opentype.Face;
import io.pdfworks.engine.text.opentype.Feature;
import io.pdfworks.engine.text.opentype.Feature.Reach;
import io.pdfworks.engine.text.opentype.Glyph;
import io.pdfworks.engine.text.opentype.Stage;
import io.pdfworks.engine.text.unicode.Characters;
import io.pdfworks.engine.text.unicode.Normalizer;
import io.pdfworks.engine.text.unicode.Script;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;

/** Shapes text of one script in one font. Making one reads the font's features, so keep it. */
public final class Shaper {
  private final Face face;
  private final Characters characters;
  private final Normalizer normalizer;
  private final ScriptRules rules;
  private final Stage positioning;

  public Shaper(Face face, Script script, Characters characters, Normalizer normalizer) {
    this.face = face;
    this.characters = characters;
    this.normalizer = normalizer;
    rules = ScriptRules.of(script, face, characters);
    List<Feature> features = new ArrayList<>();
    features.addAll(
        Feature.everywhere(Reach.ACROSS_JOINERS, "kern", "dist", "curs", "abvm", "blwm"));
    features.addAll(Feature.everywhere(Reach.UP_TO_JOINERS, "mark", "mkmk"));
    positioning = face.positions().stage(ScriptRules.tag(script), features);
  }

  /** Takes code points in the order of typing, and gives clusters from left to right. */
  public List<Cluster> shape(int[] text, boolean rightToLeft) {
    List<Glyph> glyphs = plainGlyphs(text, rightToLeft);
    rules.substitute(glyphs);
    glyphs.forEach(glyph -> glyph.advance = face.advanceOf(glyph.id));
    positioning.apply(glyphs, rightToLeft);
    glyphs.removeIf(Glyph::isInvisible);
    if (rightToLeft) {
      Collections.reverse(glyphs);
    }
    int pen = 0;
    for (Glyph glyph : glyphs) {
      glyph.advance = rules.marksHaveNoWidth() && face.isMark(glyph.id) ? 0 : glyph.advance;
      glyph.setPen(pen);
      pen += glyph.advance;
    }
    return clusters(glyphs, text.length, rightToLeft);
  }

  private List<Glyph> plainGlyphs(int[] text, boolean rightToLeft) {
    List<Glyph> glyphs = new ArrayList<>();
    IntPredicate font = character -> face.glyphOf(character) != 0;
    for (int start = 0, end; start < text.length; start = end) {
      end = characters.endOfLetter(text, start);
      for (int character : normalizer.respell(text, start, end, font)) {
        if (!characters.isIgnorable(character) || Characters.isJoiner(character)) {
          int mirror = rightToLeft ? characters.mirror(character) : 0;
          int shown = mirror != 0 && font.test(mirror) ? mirror : character;
          glyphs.add(new Glyph(character, face.glyphOf(shown), start));
        }
      }
    }
    return glyphs;
  }

  private static List<Cluster> clusters(List<Glyph> glyphs, int length, boolean rightToLeft) {
    List<Cluster> clusters = new ArrayList<>();
    int pen = 0;
    for (int at = 0; at < glyphs.size(); ) {
      int first = at;
      int start = glyphs.get(first).cluster;
      List<Cluster.Part> parts = new ArrayList<>(1);
      int advance = 0;
      for (; at < glyphs.size() && glyphs.get(at).cluster == start; at++) {
        Glyph glyph = glyphs.get(at);
        parts.add(new Cluster.Part(glyph.id, glyph.left() - pen, glyph.height()));
        advance += glyph.advance;
      }
      int following = rightToLeft ? first - 1 : at;
      int end =
          following >= 0 && following < glyphs.size() ? glyphs.get(following).cluster : length;
      clusters.add(new Cluster(start, end, parts, advance));
      pen += advance;
    }
    return clusters;
  }
}
