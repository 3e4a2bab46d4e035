package io.pdfworks.engine.image.jbig2;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Draws symbols, strip by strip (6.4). */
final class TextRegion {
  /**
   * @param corner by which a symbol is placed: 1 for the top, plus 2 for the right
   * @param transposed whether strips run down instead of across
   * @param gap added to each step along a strip
   */
  record Layout(int stripBits, int corner, boolean transposed, int operator, int gap) {
    /** Of the symbols that a dictionary puts together from others. */
    static final Layout AGGREGATE = new Layout(0, 1, false, Bitmap.OR, 0);
  }

  private final Layout layout;
  private final TextCoding coding;
  private final List<Bitmap> symbols;
  private final @Nullable Refinement refinement;
  private final Allowance allowance;

  TextRegion(
      Layout layout,
      TextCoding coding,
      List<Bitmap> symbols,
      @Nullable Refinement refinement,
      Allowance allowance) {
    this.layout = layout;
    this.coding = coding;
    this.symbols = symbols;
    this.refinement = refinement;
    this.allowance = allowance;
  }

  void decode(int count, Bitmap into) {
    int stripT = -coding.stripT().next() << layout.stripBits();
    for (int drawn = 0, firstS = 0; drawn < count; ) {
      stripT += coding.stripT().next() << layout.stripBits();
      firstS += coding.firstS().next();
      for (int s = firstS, step = 0; step != NumberReader.OUT_OF_BAND && drawn < count; drawn++) {
        int t = stripT + (layout.stripBits() == 0 ? 0 : coding.ownT().next());
        s += draw(nextSymbol(), s, t, into) - 1;
        step = coding.nextS().nextOrEnd();
        s += step + layout.gap();
      }
    }
  }

  /** A dictionary's symbol that is one other refined has no strip around it (6.5.8.2.2). */
  void decodeSingle(Bitmap into) {
    Bitmap reference = symbol();
    refine(reference, coding.changes().get(2).next(), coding.changes().get(3).next(), into);
  }

  /** Gives how long the symbol is along the strip. */
  private int draw(Bitmap symbol, int s, int t, Bitmap into) {
    if (layout.transposed()) {
      int x = (layout.corner() & 2) == 0 ? t : t - symbol.width + 1;
      into.draw(symbol, x, s, layout.operator(), allowance);
      return symbol.height;
    }
    int y = (layout.corner() & 1) == 1 ? t : t - symbol.height + 1;
    into.draw(symbol, s, y, layout.operator(), allowance);
    return symbol.width;
  }

  private Bitmap nextSymbol() {
    Bitmap symbol = symbol();
    if (refinement == null || coding.isRefined().next() == 0) {
      return symbol;
    }
    int wider = coding.changes().get(0).next();
    int taller = coding.changes().get(1).next();
    int left = (wider >> 1) + coding.changes().get(2).next();
    int top = (taller >> 1) + coding.changes().get(3).next();
    Bitmap refined = allowance.bitmap(symbol.width + wider, symbol.height + taller);
    refine(symbol, left, top, refined);
    return refined;
  }

  private void refine(Bitmap reference, int left, int top, Bitmap into) {
    Objects.requireNonNull(refinement)
        .decode(coding.refinedPixels().get(), reference, left, top, into, false);
  }

  private Bitmap symbol() {
    int id = coding.symbolId().next();
    if (id >= symbols.size()) {
      throw Jbig2.damaged();
    }
    return symbols.get(id);
  }
}
