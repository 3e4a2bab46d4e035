package io.pdfworks.engine.scene;

import io.pdfworks.engine.content.Operations;
import io.pdfworks.engine.content.Scope;
import io.pdfworks.engine.content.Token;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.font.reading.Letter;
import io.pdfworks.engine.font.reading.PdfFont;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** Follows the text matrix, and places each glyph. */
final class TextTracer {
  private final Stage stage;
  private final Scope scope;
  private Matrix matrix = Matrix.IDENTITY;
  private Matrix lineMatrix = Matrix.IDENTITY;
  private LeadIn leadIn = new LeadIn();
  private boolean isInObject;
  private @Nullable Show firstInObject;
  private @Nullable Show lastInObject;

  /** The last show, while nothing but the next can inherit its spacing. */
  private @Nullable Show testator;

  TextTracer(Stage stage, Scope scope) {
    this.stage = stage;
    this.scope = scope;
  }

  boolean isInObject() {
    return isInObject;
  }

  /** The state is saved or handed to a form, so what has been set may be used again elsewhere. */
  void share() {
    testator = null;
    leadIn.steps().removeIf(step -> !step.moves());
  }

  /** The state is thrown away. */
  void restore() {
    if (testator != null) {
      testator.aftermath().noteRestore();
    }
    share();
  }

  void apply(Operations op, State state) {
    int last = op.count() - 1;
    String operator = op.operator();
    switch (operator) {
      case "BT" -> startOver(true);
      case "ET" -> {
        if (firstInObject != null && lastInObject != null) {
          lastInObject.aftermath().setClosing(new Aftermath.Closing(Span.of(op), firstInObject));
        }
        startOver(false);
      }
      case "Tf" -> {
        COSBase font = scope.find(COSName.FONT, op.name(last - 1));
        PdfFont read =
            stage.scenes().fonts().of(font instanceof COSDictionary known ? known : null);
        state.text = state.text.withFont(read, op.number(last));
      }
      case "TL", "Ts", "Tr" -> state.text = state.text.with(operator, op.number(last));
      case "Tc", "Tw", "Tz" -> {
        setSpacing(operator, op.number(last), state);
        leadIn.steps().add(new LeadIn.Step(operator, Span.of(op), 0));
      }
      default -> move(op, state);
    }
  }

  void show(Operations op, State state, Setting setting) {
    int last = op.count() - 1;
    if (op.operator().equals("\"")) {
      setSpacing("Tw", op.number(last - 2), state);
      setSpacing("Tc", op.number(last - 1), state);
    }
    if (!op.operator().startsWith("T")) {
      startLine(0, -state.text.leading());
    }
    Show show = new Show(setting, op, state, matrix, leadIn);
    stage.add(show);
    int first = stage.glyphCount();
    double pen = 0;
    boolean adjusts = false;
    for (int at = 0; at <= last; at++) {
      byte[] codes = op.string(at);
      adjusts |= op.kind(at) == Token.OPEN;
      if (codes != null) {
        pen = place(codes, show, pen);
      } else if (adjusts) {
        pen -= op.number(at) / 1000 * state.text.size() * state.text.reach();
      }
    }
    show.setGlyphs(stage.glyphsSince(first));
    boolean isVertical = state.text.font().isVertical();
    matrix = Matrix.translation(isVertical ? 0 : pen, isVertical ? pen : 0).then(matrix);
    link(show, state);
  }

  private double place(byte[] codes, Show show, double from) {
    TextState state = show.state();
    PdfFont font = state.font();
    double reach = state.reach();
    boolean isVertical = font.isVertical();

    double pen = from;
    for (int at = 0; at < codes.length; ) {
      Letter letter = font.letterAt(codes, at);
      at += letter.length();
      double advance = (isVertical ? letter.rise() : letter.width()) * state.size() * reach;
      String text = stage.scenes().textOf(font, letter, scope);
      Glyph glyph = new Glyph(stage.glyphCount(), show, letter, text, pen, advance);
      stage.add(glyph);

      double space = state.characterSpace() + (letter.takesWordSpace() ? state.wordSpace() : 0);
      pen += advance + space * reach;
    }
    return pen;
  }

  private void link(Show show, State state) {
    if (lastInObject != null) {
      lastInObject.aftermath().setNextInObject(show);
    } else {
      firstInObject = show;
    }
    if (testator != null) {
      testator.aftermath().setHeir(show);
    }
    if (state.placement != null) {
      state.placement.add(show);
    }
    if (state.fill.tiles() != null) {
      state.fill.cover(show.bounds());
    }
    lastInObject = show;
    testator = show;
    leadIn = new LeadIn();
  }

  private void setSpacing(String operator, double value, State state) {
    state.text = state.text.with(operator, value);
    if (testator != null) {
      testator.aftermath().noteOverride(operator);
    }
  }

  private void move(Operations op, State state) {
    int last = op.count() - 1;
    String operator = op.operator();
    if (op.count() < (operator.equals("Tm") ? 6 : operator.equals("T*") ? 0 : 2)) {
      return;
    }
    if (operator.equals("TD")) {
      state.text = state.text.with("TL", -op.number(last));
    }
    switch (operator) {
      case "Tm" -> {
        lineMatrix = op.matrix();
        matrix = lineMatrix;
      }
      case "T*" -> startLine(0, -state.text.leading());
      default -> startLine(op.number(last - 1), op.number(last));
    }
    leadIn.steps().add(new LeadIn.Step(operator, Span.of(op), state.text.leading()));
  }

  private void startLine(double x, double y) {
    lineMatrix = Matrix.translation(x, y).then(lineMatrix);
    matrix = lineMatrix;
  }

  private void startOver(boolean opens) {
    if (leadIn.moves()) {
      LeadIn trailing = new LeadIn();
      leadIn.steps().stream().filter(LeadIn.Step::moves).forEach(trailing.steps()::add);
      leadIn.steps().removeIf(LeadIn.Step::moves);
      if (lastInObject != null) {
        lastInObject.aftermath().setTrailing(trailing);
      }
    }
    isInObject = opens;
    lastInObject = null;
    matrix = Matrix.IDENTITY;
    lineMatrix = Matrix.IDENTITY;
  }
}
