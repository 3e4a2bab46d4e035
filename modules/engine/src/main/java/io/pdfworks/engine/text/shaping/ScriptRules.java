package io.pdfworks.engine.text.shaping;

import io.pdfworks.engine.text.opentype.Face;
import io.pdfworks.engine.text.opentype.Feature;
import io.pdfworks.engine.text.opentype.Feature.Reach;
import io.pdfworks.engine.text.opentype.Glyph;
import io.pdfworks.engine.text.unicode.Characters;
import io.pdfworks.engine.text.unicode.Script;
import java.util.List;

/** What a script asks of a font, and in which order. */
interface ScriptRules {
  /** Turns the characters' plain glyphs into those that are drawn. */
  void substitute(List<Glyph> glyphs);

  /** Whether a mark takes no room, whatever width the font gives it. */
  default boolean marksHaveNoWidth() {
    return true;
  }

  static ScriptRules of(Script script, Face face, Characters characters) {
    return switch (script) {
      case ARABIC -> new Arabic(face, characters);
      case DEVANAGARI -> new Devanagari(face);
      case THAI -> new Thai(face, plain(script, face));
      default -> plain(script, face);
    };
  }

  /** OpenType's name for the script. */
  static String tag(Script script) {
    return switch (script) {
      case LATIN -> "latn";
      case GREEK -> "grek";
      case CYRILLIC -> "cyrl";
      case ARABIC -> "arab";
      case HEBREW -> "hebr";
      case DEVANAGARI -> "dev2";
      case THAI -> "thai";
      case HAN -> "hani";
      case KANA -> "kana";
      case HANGUL -> "hang";
      case COMMON, BOPOMOFO, OTHER -> "DFLT";
    };
  }

  private static ScriptRules plain(Script script, Face face) {
    List<Feature> features =
        Feature.everywhere(
            Reach.ACROSS_JOINERS, "ccmp", "locl", "rlig", "rclt", "calt", "clig", "liga");
    return face.substitutions().stage(tag(script), features)::apply;
  }
}
