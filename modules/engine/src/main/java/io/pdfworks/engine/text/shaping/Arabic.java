package io.pdfworks.engine.text.shaping;

import io.pdfworks.engine.text.opentype.Face;
import io.pdfworks.engine.text.opentype.Feature;
import io.pdfworks.engine.text.opentype.Feature.Reach;
import io.pdfworks.engine.text.opentype.Glyph;
import io.pdfworks.engine.text.opentype.Stage;
import io.pdfworks.engine.text.unicode.Characters;
import io.pdfworks.engine.text.unicode.Joining;
import java.util.List;

/** A letter takes one of four forms, by which of its neighbours it joins. */
final class Arabic implements ScriptRules {
  private static final int ISOLATED = 2;
  private static final int FINAL = 4;
  private static final int MEDIAL = 8;
  private static final int INITIAL = 16;

  private static final List<List<Feature>> STAGES =
      List.of(
          Feature.everywhere(Reach.ACROSS_JOINERS, "ccmp", "locl"),
          List.of(new Feature("isol", ISOLATED, Reach.ACROSS_JOINERS)),
          List.of(new Feature("fina", FINAL, Reach.ACROSS_JOINERS)),
          List.of(new Feature("medi", MEDIAL, Reach.ACROSS_JOINERS)),
          List.of(new Feature("init", INITIAL, Reach.ACROSS_JOINERS)),
          Feature.everywhere(Reach.UP_TO_JOINERS, "rlig"),
          Feature.everywhere(Reach.UP_TO_JOINERS, "rclt", "calt"),
          Feature.everywhere(Reach.ACROSS_JOINERS, "mset", "clig", "liga"));

  private final Characters characters;
  private final List<Stage> stages;

  Arabic(Face face, Characters characters) {
    this.characters = characters;
    stages = STAGES.stream().map(features -> face.substitutions().stage("arab", features)).toList();
  }

  @Override
  public void substitute(List<Glyph> glyphs) {
    List<Glyph> letters =
        glyphs.stream().filter(glyph -> joining(glyph) != Joining.TRANSPARENT).toList();
    boolean joinsPrevious = false;
    for (int i = 0; i < letters.size(); i++) {
      Glyph letter = letters.get(i);
      boolean joinsNext =
          i + 1 < letters.size()
              && joining(letter).joinsNext()
              && joining(letters.get(i + 1)).joinsPrevious();
      if (joinsPrevious) {
        letter.features |= joinsNext ? MEDIAL : FINAL;
      } else {
        letter.features |= joinsNext ? INITIAL : ISOLATED;
      }
      joinsPrevious = joinsNext;
    }
    stages.forEach(stage -> stage.apply(glyphs));
  }

  private Joining joining(Glyph glyph) {
    return characters.joining(glyph.character);
  }
}
