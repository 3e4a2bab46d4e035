package io.pdfworks.engine.text.embedding;

import io.pdfworks.engine.text.shaping.Cluster;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSDictionary;

/**
 * The part of a font that one file uses. Each cluster becomes a single glyph with a code of its
 * own, so to a reader the line is a row of boxes on the baseline, each with its own characters.
 * That needs no ActualText, which readers ignore or get backwards in right-to-left text.
 */
public final class Subset {
  /** Leaves room, among a font's 65,535 glyphs, for all those that the codes are made of. */
  private static final int MOST_CODES = 30_000;

  /** What one code shows, and what it reads as. */
  record Sign(Shape shape, String text) {}

  private final Typeface typeface;
  private final Map<Sign, Integer> codes = new LinkedHashMap<>();

  public Subset(Typeface typeface) {
    this.typeface = typeface;
  }

  /** Whether it has room for so many more characters. */
  public boolean hasRoomFor(int characters) {
    return codes.size() + characters <= MOST_CODES;
  }

  /** {@code text} is the cluster's characters, in the order of typing. */
  public void show(Cluster cluster, int[] text, boolean rightToLeft, Pen pen) {
    Cluster.Part first = cluster.parts().get(0);
    if (rightToLeft && text.length > 1) {
      showSpelledOut(cluster, text, pen);
    } else if (cluster.parts().size() == 1 && first.y() == 0) {
      // Kerning moves the pen, so that a letter has one glyph however it is kerned.
      int advance = typeface.face().advanceOf(first.glyph());
      pen.move(typeface.scaled(first.x()));
      show(
          List.of(new Cluster.Part(first.glyph(), 0, 0)),
          advance,
          new String(text, 0, text.length),
          pen);
      pen.move(typeface.scaled(cluster.advance() - advance - first.x()));
    } else {
      show(cluster.parts(), cluster.advance(), new String(text, 0, text.length), pen);
    }
  }

  /** The font's dictionary, for what has been shown so far. */
  public COSDictionary toFont() {
    return new CompositeFont(typeface, new ArrayList<>(codes.keySet())).dictionary();
  }

  /**
   * Readers turn right-to-left text around, some by codes and some by characters. They agree only
   * if each character has a code, so one draws the cluster and blank ones share its width.
   */
  private void showSpelledOut(Cluster cluster, int[] text, Pen pen) {
    int share = cluster.advance() / text.length;
    int last = text.length - 1;
    show(cluster.parts(), cluster.advance() - share * last, new String(text, last, 1), pen);
    for (int i = last - 1; i >= 0; i--) {
      show(List.of(), share, new String(text, i, 1), pen);
    }
  }

  private void show(List<Cluster.Part> parts, int advance, String text, Pen pen) {
    Shape shape = new Shape(parts, Math.max(0, advance));
    // Code 0 is every font's missing glyph.
    pen.show(
        codes.computeIfAbsent(new Sign(shape, text), _ -> codes.size() + 1),
        typeface.scaled(shape.advance()));
    pen.move(typeface.scaled(advance - shape.advance()));
  }
}
