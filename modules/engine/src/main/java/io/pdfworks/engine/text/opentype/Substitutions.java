package io.pdfworks.engine.text.opentype;

import static io.pdfworks.engine.text.opentype.Pass.NO_MATCH;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A {@code GSUB} subtable, which puts glyphs in the place of others. */
record Substitutions(Pass pass, Table table) {
  private static final int SINGLE = 1;
  private static final int MULTIPLE = 2;
  private static final int ALTERNATE = 3;
  private static final int LIGATURE = 4;

  int apply(int type, int index, int at) {
    return switch (type) {
      case SINGLE ->
          replace(
              at,
              table.u16(0) == 1
                  ? (glyph(at).id + table.u16(4)) & 0xffff
                  : table.u16(6 + 2 * index));
      case MULTIPLE -> expand(at, table.item(4, index));
      case ALTERNATE -> replace(at, table.item(4, index).u16(2));
      case LIGATURE -> ligateFirst(at, table.item(4, index));
      default -> throw new IllegalStateException("No support for GSUB lookups of type " + type);
    };
  }

  private int replace(int at, int id) {
    glyph(at).become(id);
    return at + 1;
  }

  private int expand(int at, Table sequence) {
    Glyph original = pass.glyphs().remove(at);
    int count = sequence.u16(0);
    for (int i = 0; i < count; i++) {
      Glyph part = i == 0 ? original : original.copy();
      part.become(sequence.u16(2 + 2 * i));
      pass.glyphs().add(at + i, part);
    }
    return at + count;
  }

  private int ligateFirst(int at, Table ligatures) {
    for (int i = 0; i < ligatures.u16(0); i++) {
      Table ligature = ligatures.item(0, i);
      int[] parts = partsOf(ligature, at);
      if (parts != null) {
        return ligate(parts, ligature.u16(0));
      }
    }
    return NO_MATCH;
  }

  private int @Nullable [] partsOf(Table ligature, int at) {
    int[] parts = new int[ligature.u16(2)];
    parts[0] = at;
    for (int i = 1; i < parts.length; i++) {
      int wanted = ligature.u16(2 + 2 * i);
      parts[i] = pass.match(parts[i - 1], 1, false, id -> id == wanted);
      if (parts[i] == NO_MATCH
          || (pass.isMark(glyph(at)) && !glyph(at).sharesLetterWith(glyph(parts[i])))) {
        return null;
      }
    }
    return parts;
  }

  private int ligate(int[] parts, int id) {
    Glyph ligature = glyph(parts[0]);
    int last = parts[parts.length - 1];
    Glyph.mergeClusters(pass.glyphs(), parts[0], last);
    if (Arrays.stream(parts).skip(1).anyMatch(at -> !pass.isMark(glyph(at)))) {
      assignMarksToLetters(parts);
    }
    for (int i = parts.length - 1; i > 0; i--) {
      pass.glyphs().remove(parts[i]);
    }
    ligature.become(id);
    ligature.isLigated |= parts.length > 1;
    return last + 2 - parts.length;
  }

  /** Marks between the parts will follow the ligature, but must still sit on their own letters. */
  private void assignMarksToLetters(int[] parts) {
    Glyph ligature = glyph(parts[0]);
    int letters = 0;
    for (int i = 0; i < parts.length; i++) {
      Glyph part = glyph(parts[i]);
      for (int at = parts[i] + 1; at < pass.glyphs().size(); at++) {
        Glyph mark = glyph(at);
        if (i + 1 < parts.length ? at == parts[i + 1] : !part.equals(mark.ligature)) {
          break;
        }
        mark.letter = letters + (part.equals(mark.ligature) ? mark.letter : part.letters);
        mark.ligature = ligature;
      }
      letters += part.letters;
    }
    ligature.letters = letters;
  }

  private Glyph glyph(int at) {
    return pass.glyphs().get(at);
  }
}
