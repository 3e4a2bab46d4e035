package io.pdfworks.engine.content;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.cos.Text;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** Runs one painter's operations, and hands nested painters back to the walker. */
final class Interpreter {
  /** Content that saves more often than this without restoring is not followed. */
  private static final int MOST_SAVES = 100_000;

  private static final int OPERATIONS_BETWEEN_CHECKS = 256;

  private final Walker walker;
  private final Listener listener;
  private final Scope scope;
  private final Deque<GraphicsState> saved = new ArrayDeque<>();

  /** Patterns are laid out in this space, whatever the matrix is when they are used. */
  private final Matrix base;

  private final Set<COSDictionary> glyphsWalked = new HashSet<>();
  private GraphicsState state;

  /** Three ones are white only where every colour space so far is sure to mean light. */
  private boolean hasSetSpace;

  private boolean hasSetInks;

  Interpreter(Walker walker, Scope scope, GraphicsState state) {
    this.walker = walker;
    this.scope = scope;
    this.state = state;
    listener = walker.listener();
    base = state.matrix();
  }

  /** False if something may have been missed. */
  boolean run(Operations operations) {
    for (int done = 0; saved.size() < MOST_SAVES && operations.next(); done++) {
      if (done % OPERATIONS_BETWEEN_CHECKS == 0) {
        walker.progress().checkpoint();
        if (listener.hasHeardEnough()) {
          return true;
        }
      }
      apply(operations);
    }
    return saved.size() < MOST_SAVES && !operations.isMalformed();
  }

  /** Viewers take an operator's operands from the end, so junk before them does no harm. */
  private void apply(Operations op) {
    int last = op.count() - 1;
    String operator = op.operator();
    switch (operator) {
      case "q" -> saved.push(state);
      case "Q" -> state = saved.isEmpty() ? state : saved.pop();
      case "cm" -> state = last < 5 ? state : state.inside(op.matrix());
      case "Tf" -> setFont(find(COSName.FONT, op.name(last - 1)));
      case "Tr" -> state = state.withTextMode((int) Math.min(Math.abs(op.number(last)), 7));
      case "Tj", "TJ", "'", "\"" -> show(op);
      case "gs" -> setParameters(find(COSName.EXT_G_STATE, op.name(last)));
      case "g", "G", "rg", "RG" -> setColor(operator, allAre(1, op));
      case "k", "K" -> setColor(operator, allAre(0, op));
      case "cs", "CS" -> {
        List<COSBase> space = Cos.items(colorSpace(op.name(last)));
        hasSetSpace = true;
        hasSetInks |= !space.isEmpty() && List.of("DeviceN", "Lab").contains(Text.of(space.get(0)));
        setColor(operator, false);
      }
      case "sc", "SC", "scn", "SCN" -> {
        tile(find(COSName.PATTERN, op.name(last)));
        setColor(operator, hasSetSpace && !hasSetInks && op.count() == 3 && allAre(1, op));
      }
      case "f", "F", "f*" -> listener.path(state, true, false);
      case "s", "S" -> listener.path(state, false, true);
      case "b", "b*", "B", "B*" -> listener.path(state, true, true);
      case "sh" -> {
        find(COSName.SHADING, op.name(last));
        listener.shading(state);
      }
      case "BDC", "DP" -> find(COSName.PROPERTIES, op.name(last));
      case "Do" -> draw(find(COSName.XOBJECT, op.name(last)));
      case "BI" -> listener.image(state, scope.inlineImage(op, listener));
      default -> {}
    }
  }

  private @Nullable COSBase find(COSName category, @Nullable COSName name) {
    return scope.find(category, name, listener);
  }

  private @Nullable COSBase colorSpace(@Nullable COSBase name) {
    return scope.colorSpace(name, listener);
  }

  private void setColor(String operator, boolean white) {
    state = state.withColor(operator.charAt(0) < 'a', white);
  }

  private void setFont(@Nullable COSBase value) {
    // Some viewers go on with the font before one that is missing.
    if (!(value instanceof COSDictionary font)) {
      return;
    }
    state = state.withFont(font);
    if (font.containsKey(COSName.CHAR_PROCS) && glyphsWalked.add(font)) {
      walker.nested(font, scope, GraphicsState.ofGlyph());
    }
  }

  private void show(Operations op) {
    for (int operand = 0; operand < op.count(); operand++) {
      byte[] codes = op.string(operand);
      if (codes != null) {
        listener.text(state, codes);
      }
    }
  }

  private void setParameters(@Nullable COSBase value) {
    if (value instanceof COSDictionary parameters) {
      Cos.dictionaries(parameters, COSName.FONT).forEach(this::setFont);
      if (Cos.child(parameters, COSName.SMASK).getDictionaryObject(COSName.G)
          instanceof COSStream mask) {
        walker.form(mask, scope, state);
      }
    }
  }

  private void tile(@Nullable COSBase pattern) {
    if (pattern instanceof COSStream cell) {
      walker.form(cell, scope, GraphicsState.initial(base));
    }
  }

  private void draw(@Nullable COSBase object) {
    if (object instanceof COSStream stream) {
      if (Cos.is(stream, COSName.SUBTYPE, COSName.IMAGE)) {
        colorSpace(stream.getDictionaryObject(COSName.COLORSPACE));
        listener.image(state, stream);
      } else {
        walker.form(stream, scope, state);
      }
    }
  }

  private static boolean allAre(double value, Operations op) {
    for (int operand = 0; operand < op.count(); operand++) {
      if (op.number(operand) != value) {
        return false;
      }
    }
    return op.count() > 0;
  }
}
