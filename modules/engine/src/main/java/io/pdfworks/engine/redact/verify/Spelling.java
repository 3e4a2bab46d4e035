package io.pdfworks.engine.redact.verify;

import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.reading.Junction;
import io.pdfworks.engine.search.Match;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;

/**
 * All the characters that the engine sees on a page, in the order of the content. Readers guess
 * differently at where words and lines end, so one may run two table cells together and find a
 * match that no person would. This tells such a match from text that the engine missed.
 */
final class Spelling {
  /** How many characters on one side of a match must agree as well. */
  private static final int CONTEXT = 3;

  private final String characters;

  /** The characters before which the engine sees a gap, but only one as narrow as a space. */
  private final BitSet afterSpace = new BitSet();

  Spelling(List<Scene> scenes) {
    StringBuilder all = new StringBuilder();
    for (Scene scene : scenes) {
      Glyph last = null;
      for (Glyph glyph : scene.glyphs()) {
        if (last != null && Junction.between(last, glyph) == Junction.SPACE) {
          afterSpace.set(all.length());
        }
        all.append(bare(Objects.requireNonNullElse(glyph.text(), "\ufffd")));
        last = glyph;
      }
    }
    characters = all.toString();
  }

  /**
   * Whether the engine saw these very glyphs too. If it took them for two words and the other
   * reader for one, the other may be right, and they do not count as seen.
   */
  boolean accountsFor(String text, Match match) {
    String matched = text.substring(match.start(), match.end());
    String before = bare(text.substring(Math.max(0, match.start() - 8 * CONTEXT), match.start()));
    String after =
        bare(text.substring(match.end(), Math.min(text.length(), match.end() + 8 * CONTEXT)));
    String lead = before.substring(Math.max(0, before.length() - CONTEXT));
    String tail = after.substring(0, Math.min(after.length(), CONTEXT));
    return (!lead.isEmpty() && has(lead, matched, ""))
        || (!tail.isEmpty() && has("", matched, tail));
  }

  private boolean has(String lead, String matched, String tail) {
    String sought = lead + bare(matched) + tail;
    for (int at = characters.indexOf(sought); at >= 0; at = characters.indexOf(sought, at + 1)) {
      if (agreesOnSpaces(matched, at + lead.length())) {
        return true;
      }
    }
    return false;
  }

  private boolean agreesOnSpaces(String matched, int start) {
    int at = start;
    for (int index = 0; index < matched.length(); index++) {
      if (!isSpace(matched.charAt(index))) {
        if (index > 0 && afterSpace.get(at) && !isSpace(matched.charAt(index - 1))) {
          return false;
        }
        at++;
      }
    }
    return true;
  }

  private static String bare(String text) {
    StringBuilder bare = new StringBuilder();
    for (int at = 0; at < text.length(); at++) {
      if (!isSpace(text.charAt(at))) {
        bare.append(text.charAt(at));
      }
    }
    return bare.toString();
  }

  private static boolean isSpace(char c) {
    return c <= ' ' || Character.isSpaceChar(c);
  }
}
