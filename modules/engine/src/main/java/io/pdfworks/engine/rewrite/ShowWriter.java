package io.pdfworks.engine.rewrite;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.cos.Precise;
import io.pdfworks.engine.cos.Syntax;
import io.pdfworks.engine.scene.Aftermath;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.LeadIn;
import io.pdfworks.engine.scene.Placement;
import io.pdfworks.engine.scene.Show;
import io.pdfworks.engine.scene.TextState;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Writes a show anew from where its remaining glyphs lie. The operations that placed and spaced it
 * go, since their numbers add up to the width of what is removed.
 */
record ShowWriter(Show show, TextChanges changes, Patches patches, Copies copies) {
  /** In thousandths of the font size. */
  private static final double LEAST_ADJUSTMENT = 0.001;

  private static final int FIRST_CLIPPING_MODE = 4;

  void write() {
    List<Glyph> left = show.glyphs().stream().filter(glyph -> !changes.removes(glyph)).toList();
    boolean inserts =
        show.glyphs().stream().anyMatch(glyph -> !changes.insertionsAt(glyph).isEmpty());
    TextState state = show.state();
    boolean spacesWords = state.wordSpace() != 0;
    for (LeadIn.Step step : show.leadIn().steps()) {
      boolean isSpent = left.isEmpty() && !inserts && show.aftermath().forgets(step.operator());
      if (step.moves() || (step.operator().equals("Tw") ? spacesWords : isSpent)) {
        drop(step);
      }
    }
    Bytes out = new Bytes(64);
    if (show.operator().equals("\"")) {
      out.writeAscii("0 Tw " + Precise.spell(state.characterSpace()) + " Tc ");
    } else if (spacesWords) {
      out.writeAscii("0 Tw ");
    }
    Matrix unplacing = unplace();
    if (inserts) {
      writeWithInsertions(unplacing, out);
    } else {
      writeGlyphs(left, unplacing, out);
    }
    Show heir = show.aftermath().heir();
    if (spacesWords && !show.aftermath().forgets("Tw") && (heir == null || !changes.resets(heir))) {
      out.writeAscii(" " + Precise.spell(state.wordSpace()) + " Tw");
    }
    patches.replace(show.span(), out);
    freeWhatFollows();
    if (!inserts) {
      keepClipShut();
    }
  }

  /**
   * Text that clips and has no glyph left would clip nothing, and what it held in would flood out.
   */
  private void keepClipShut() {
    Aftermath.Closing closing = show.aftermath().closing();
    if (closing == null || show.state().mode() < FIRST_CLIPPING_MODE || show.glyphs().isEmpty()) {
      return;
    }
    for (Show each = closing.first(); each != null; each = each.aftermath().nextInObject()) {
      if (each.state().mode() >= FIRST_CLIPPING_MODE
          && !each.glyphs().stream().allMatch(changes::removes)) {
        return;
      }
    }
    patches.replace(closing.span(), "ET 0 0 0 0 re W n");
  }

  private void writeWithInsertions(Matrix unplacing, Bytes out) {
    List<Glyph> waiting = new ArrayList<>();
    for (Glyph glyph : show.glyphs()) {
      if (!changes.removes(glyph)) {
        waiting.add(glyph);
      }
      for (Insertion insertion : changes.insertionsAt(glyph)) {
        writeGlyphs(waiting, unplacing, out);
        waiting.clear();
        out.writeAscii(" " + inserted(insertion, unplacing) + " ");
      }
    }
    writeGlyphs(waiting, unplacing, out);
  }

  /** Leaves the text state as it finds it. */
  private String inserted(Insertion insertion, Matrix unplacing) {
    TextState state = show.state();
    Matrix fromPage =
        Objects.requireNonNullElse(show.setting().matrix().inverse(), Matrix.IDENTITY);
    String operators =
        insertion.operators(
            copies.nameOfFont(show.painting(), insertion.font()), fromPage.then(unplacing));
    String own = copies.nameOfFont(show.painting(), Insertion.fontOf(show));
    operators += " /" + own + " " + Precise.spell(state.size()) + " Tf";
    operators = around(operators, "Tc", 0, state.characterSpace());
    operators = around(operators, "Tz", 100, 100 * state.stretch());
    return around(operators, "Ts", 0, state.rise());
  }

  private static String around(String operators, String setter, int usual, double own) {
    return own == usual
        ? operators
        : usual + " " + setter + " " + operators + " " + Precise.spell(own) + " " + setter;
  }

  private void writeGlyphs(List<Glyph> left, Matrix unplacing, Bytes out) {
    if (left.isEmpty()) {
      return;
    }
    TextState state = show.state();
    double pen = penOf(left.get(0));
    Matrix step =
        state.font().isVertical() ? Matrix.translation(0, pen) : Matrix.translation(pen, 0);
    out.writeAscii(Precise.spell(step.then(show.textMatrix()).then(unplacing)) + " Tm [");
    double unit = state.size() * state.reach() / 1000;
    Bytes codes = new Bytes(2 * left.size());
    for (Glyph glyph : left) {
      double adjustment = unit == 0 ? 0 : (pen - penOf(glyph)) / unit;
      if (Math.abs(adjustment) >= LEAST_ADJUSTMENT) {
        Syntax.writeString(out, codes.toArray());
        codes.truncate(0);
        out.writeAscii(Decimal.spell(adjustment));
        pen = penOf(glyph);
      }
      for (int place = glyph.letter().length() - 1; place >= 0; place--) {
        codes.write(glyph.letter().code() >>> (8 * place));
      }
      pen += glyph.advance() + state.characterSpace() * state.reach();
    }
    Syntax.writeString(out, codes.toArray());
    out.writeAscii("] TJ");
  }

  private double penOf(Glyph glyph) {
    return glyph.pen() + (show.pace() == 0 ? 0 : changes.shiftOf(glyph) / show.pace());
  }

  /**
   * Takes the move out of a {@code cm} that only placed such text, and gives what makes up for it.
   */
  private Matrix unplace() {
    Placement placement = show.placement();
    if (placement == null || !placement.placesOnly(changes::resets)) {
      return Matrix.IDENTITY;
    }
    Matrix own = placement.matrix();
    Matrix unmoved = new Matrix(own.a(), own.b(), own.c(), own.d(), 0, 0);
    Matrix back = unmoved.inverse();
    if (back == null) {
      return Matrix.IDENTITY;
    }
    patches.replace(placement.span(), Precise.spell(unmoved) + " cm");
    return Matrix.translation(back.x(own.e(), own.f()), back.y(own.e(), own.f()));
  }

  /** The next show was placed by a step from this one, and now needs a place of its own. */
  private void freeWhatFollows() {
    show.aftermath().trailing().forEach(this::drop);
    Show next = show.aftermath().nextInObject();
    if (next == null || changes.resets(next)) {
      return;
    }
    next.leadIn().steps().stream().filter(LeadIn.Step::moves).forEach(this::drop);
    Bytes out = new Bytes(64);
    out.writeAscii(Precise.spell(next.textMatrix()) + " Tm ");
    if (next.operator().equals("\"")) {
      out.writeAscii(Precise.spell(next.state().wordSpace()) + " Tw ");
      out.writeAscii(Precise.spell(next.state().characterSpace()) + " Tc ");
    }
    Excerpt own = new Excerpt(next.painting(), next.span());
    own.operations().next();
    boolean isArray = next.operator().equals("TJ");
    own.writeOperands(isArray ? 0 : Math.max(0, own.operations().count() - 1), out);
    out.writeAscii(isArray ? "TJ" : "Tj");
    patches.replace(next.span(), out);
  }

  private void drop(LeadIn.Step step) {
    boolean setsLeading = step.operator().equals("TD");
    patches.replace(step.span(), setsLeading ? Precise.spell(step.leading()) + " TL" : "");
  }
}
