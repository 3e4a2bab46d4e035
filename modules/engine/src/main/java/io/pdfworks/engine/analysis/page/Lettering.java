package io.pdfworks.engine.analysis.page;

import io.pdfworks.engine.analysis.draft.Runs;
import io.pdfworks.engine.analysis.draft.TextLine;
import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.prose.Link;
import io.pdfworks.engine.prose.Look;
import io.pdfworks.engine.prose.Look.Trait;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Show;
import io.pdfworks.engine.scene.layout.Scripts;
import io.pdfworks.engine.scene.layout.Word;
import io.pdfworks.engine.view.Ruler;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Spells out one line as runs. */
final class Lettering {
  private static final double LARGEST_SCRIPT = 0.9;
  private static final double LEAST_DROP_CAP = 2;

  private final Looks looks;
  private final Ruler ruler;
  private final double base;
  private final double size;
  private final List<Trimmings.Stroke> strokes;
  private final List<Links.Spot> spots;
  private @Nullable Show lastShow;
  private Set<Trait> lastAdded = Set.of();
  private Look lastLook = Look.PLAIN;

  Lettering(
      Looks looks,
      Ruler ruler,
      double base,
      double size,
      List<Trimmings.Stroke> strokes,
      List<Links.Spot> spots) {
    this.looks = looks;
    this.ruler = ruler;
    this.base = base;
    this.size = size;
    this.strokes = strokes;
    this.spots = spots;
  }

  void spell(List<Word> words, Runs runs) {
    Word before = null;
    for (Word word : words) {
      runs.space();
      Glyph first = word.glyphs().get(0);
      if (before != null && lastLook.is(Trait.MONOSPACED) && lookOf(first).is(Trait.MONOSPACED)) {
        double pitch = Math.max(ruler.right(first) - ruler.left(first), size / 4);
        runs.add(
            TextLine.spaces(ruler.left(word) - ruler.right(before) - pitch, pitch),
            lastLook,
            linkOf(first));
      }
      spell(word, runs);
      before = word;
    }
  }

  /** A word has its text as a whole, which is shared out where the look changes within it. */
  private void spell(Word word, Runs runs) {
    String text = word.text();
    List<Glyph> glyphs = word.glyphs();
    boolean isBackwards = isBackwards(text);
    Glyph leading = glyphs.get(isBackwards ? glyphs.size() / 2 : 0);
    Look look = lookOf(leading);
    Link link = linkOf(leading);
    int start = 0;
    int end = 0;
    for (int at = 0; !isBackwards && at < glyphs.size() && end < text.length(); at++) {
      Glyph glyph = glyphs.get(at);
      int length = lengthOf(glyph, text, end);
      if (length > 0 && (!lookOf(glyph).equals(look) || !Objects.equals(linkOf(glyph), link))) {
        runs.add(text.substring(start, end), look, link);
        look = lookOf(glyph);
        link = linkOf(glyph);
        start = end;
      }
      end += length;
    }
    runs.add(text.substring(start), look, link);
  }

  private static boolean isBackwards(String text) {
    for (int at = 0; at < text.length(); at++) {
      if (Scripts.isRightToLeft(text.charAt(at))) {
        return true;
      }
    }
    return false;
  }

  /** How much of the word's text, from this place on, the glyph stands for. */
  private static int lengthOf(Glyph glyph, String text, int at) {
    String own = glyph.text();
    if (own != null && text.startsWith(own, at)) {
      return own.length();
    }
    char c = own == null || own.isEmpty() ? ' ' : own.charAt(0);
    if (c >= '\ufb00' && c <= '\ufb06') {
      return c == '\ufb03' || c == '\ufb04' ? 3 : 2;
    }
    boolean isAccent =
        glyph.advance() == 0 || (c >= 0x2c6 && c <= 0x36f) || "`´¨¸¯".indexOf(c) >= 0;
    return isAccent ? 0 : Character.charCount(text.codePointAt(at));
  }

  @SuppressWarnings("ReferenceEquality")
  private Look lookOf(Glyph glyph) {
    if (glyph.show() == lastShow && strokes.isEmpty()) {
      return lastLook;
    }
    double own = ruler.size(glyph);
    Set<Trait> added = EnumSet.noneOf(Trait.class);
    double rise = (base - ruler.base(glyph)) / size;
    boolean isScript = own < LARGEST_SCRIPT * size && (rise > 0.15 || rise < -0.07);
    if (isScript) {
      added.add(rise > 0 ? Trait.RAISED : Trait.LOWERED);
    }
    strokes.stream()
        .filter(stroke -> covers(stroke.box(), glyph))
        // A raised link's underline lies where the rest of the line would be struck.
        .forEach(stroke -> added.add(isScript && rise > 0 ? Trait.UNDERLINED : stroke.trait()));
    if (glyph.show() != lastShow || !added.equals(lastAdded)) {
      boolean isDropCap = own > LEAST_DROP_CAP * size && rise < -0.5;
      lastLook =
          looks.of(glyph, isScript || isDropCap || glyph.show().isInvisible() ? size : own, added);
      lastShow = glyph.show();
      lastAdded = added;
    }
    return lastLook;
  }

  private @Nullable Link linkOf(Glyph glyph) {
    for (int at = 0; at < spots.size(); at++) {
      if (covers(spots.get(at).box(), glyph)) {
        return spots.get(at).link();
      }
    }
    return null;
  }

  private boolean covers(Box box, Glyph glyph) {
    double middle = (ruler.left(glyph) + ruler.right(glyph)) / 2;
    return middle >= box.left() && middle <= box.right();
  }
}
