package io.pdfworks.engine.text.shaping;

import io.pdfworks.engine.text.opentype.Face;
import io.pdfworks.engine.text.opentype.Feature;
import io.pdfworks.engine.text.opentype.Feature.Reach;
import io.pdfworks.engine.text.opentype.Glyph;
import io.pdfworks.engine.text.opentype.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Text is shaped by syllables, in which consonants fuse and some signs change places. */
final class Devanagari implements ScriptRules {
  private static final int DOTTED_CIRCLE = 0x25cc;

  // The grammar of a syllable, in the letters of Syllable.kindOf. The browser's matcher gets
  // a count inside a counted group wrong, so those are spelt out.
  private static final String CONSONANT = "[CR]J?N?N?";
  private static final String HALANT = "[JZ]?H(?:JN?)?";
  private static final String VOWEL_SIGN = "[JZ]?[JZ]?[JZ]?[ML]N?H?";
  private static final String ENDING = "(?:[JZ]?SS?Z?)?A{0,3}";
  private static final Pattern SYLLABLE =
      Pattern.compile(
          ("(?:(?:RH)?V|" + CONSONANT + "|P)?N{0,2}")
              + ("(?:" + HALANT + CONSONANT + "){0,8}")
              + ("(?:HZ|" + HALANT + "|(?:" + VOWEL_SIGN + "){0,4})" + ENDING));

  /** Each runs by itself, in this order, before the second reordering. */
  private static final List<Feature> BASIC_FORMS =
      List.of(
          feature("nukt", Feature.EVERYWHERE),
          feature("akhn", Feature.EVERYWHERE),
          feature("rphf", Syllable.REPH),
          feature("rkrf", Feature.EVERYWHERE),
          feature("blwf", Syllable.BEFORE_BASE | Syllable.AFTER_BASE),
          feature("half", Syllable.HALF),
          feature("pstf", Syllable.AFTER_BASE),
          feature("vatu", Feature.EVERYWHERE),
          feature("cjct", Feature.EVERYWHERE));

  private final Face face;
  private final Stage composition;
  private final List<Stage> basicForms;
  private final Stage presentation;

  Devanagari(Face face) {
    this.face = face;
    composition = stage(Feature.everywhere(Reach.UP_TO_ANY_JOINER, "locl", "ccmp"));
    basicForms = BASIC_FORMS.stream().map(feature -> stage(List.of(feature))).toList();
    presentation =
        stage(
            Feature.everywhere(
                Reach.UP_TO_ANY_JOINER, "pres", "abvs", "blws", "psts", "haln", "calt"));
  }

  @Override
  public void substitute(List<Glyph> glyphs) {
    StringBuilder kinds = new StringBuilder();
    glyphs.forEach(glyph -> kinds.append(Syllable.kindOf(glyph.character)));
    Matcher matcher = SYLLABLE.matcher(kinds);
    List<Glyph> shaped = new ArrayList<>();
    for (int start = 0, end; start < glyphs.size(); start = end) {
      end = matcher.find(start) ? Math.max(matcher.end(), start + 1) : start + 1;
      Glyph.mergeClusters(glyphs, start, end - 1);
      shaped.addAll(shapeSyllable(new ArrayList<>(glyphs.subList(start, end))));
    }
    glyphs.clear();
    glyphs.addAll(shaped);
  }

  @Override
  public boolean marksHaveNoWidth() {
    return false;
  }

  private List<Glyph> shapeSyllable(List<Glyph> glyphs) {
    Syllable syllable = new Syllable(glyphs);
    if (syllable.lacksLetter()) {
      glyphs.add(0, new Glyph(DOTTED_CIRCLE, face.glyphOf(DOTTED_CIRCLE), glyphs.get(0).cluster));
    }
    composition.apply(glyphs);
    syllable.prepare();
    basicForms.forEach(stage -> stage.apply(glyphs));
    syllable.finish();
    presentation.apply(glyphs);
    return glyphs;
  }

  private Stage stage(List<Feature> features) {
    return face.substitutions().stage("dev2", features);
  }

  private static Feature feature(String tag, int mask) {
    return new Feature(tag, mask, Reach.UP_TO_ANY_JOINER);
  }
}
