package io.pdfworks.engine.scene;

import io.pdfworks.engine.content.Operations;
import io.pdfworks.engine.content.Scope;
import io.pdfworks.engine.content.Token;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Matrix;
import java.util.ArrayDeque;
import java.util.Deque;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** Runs one painting's operations. Viewers take operands from the end, and so does this. */
final class Tracer {
  private static final int OPERATIONS_BETWEEN_CHECKS = 256;

  private final Stage stage;
  private final Painting painting;
  private final Scope scope;
  private final Deque<State> saved = new ArrayDeque<>();
  private final TextTracer text;
  private final PathTracer path;
  private final Sections sections;
  private final Doubts doubts;
  private State state;

  Tracer(Stage stage, Painting painting, State state, Section section) {
    this.stage = stage;
    this.painting = painting;
    this.state = state;
    scope = painting.scope();
    text = new TextTracer(stage, scope);
    path = new PathTracer(stage);
    sections = new Sections(painting, stage.scenes().layers(), section);
    doubts = new Doubts(painting.asides());
  }

  void run(boolean isDamaged) {
    Operations op = new Operations(painting.content());
    for (int done = 0; op.next(); done++) {
      if (done % OPERATIONS_BETWEEN_CHECKS == 0) {
        stage.scenes().progress().checkpoint();
      }
      if (op.strings() > 0) {
        doubts.weighStrings(op);
      }
      if (mayName(op)) {
        painting.namings().add(Span.of(op));
      }
      apply(op);
    }
    doubts.conclude(op, isDamaged, saved.isEmpty() && !text.isInObject());
    path.abandon(state, setting(), op.end());
    text.restore();
  }

  private void apply(Operations op) {
    int last = op.count() - 1;
    switch (op.operator()) {
      case "q" -> save(op);
      case "Q" -> restore(op);
      case "cm" -> transform(op);
      case "w" -> state.lineWidth = Math.abs(op.number(last));
      case "gs" -> setParameters(op);
      case "Tj", "TJ", "'", "\"" -> text.show(op, state, setting());
      case "BT", "ET", "Td", "TD", "Tm", "T*", "Tf", "Tc", "Tw", "Tz", "TL", "Ts", "Tr" ->
          text.apply(op, state);
      case "m", "l", "c", "v", "y", "h", "re", "W", "W*" -> path.build(op);
      case "f", "F", "f*", "s", "S", "b", "b*", "B", "B*", "n" -> path.paint(op, state, setting());
      case "g", "rg", "k" -> state.fill = state.fill.withColor(Colorant.Space.DEVICE, op);
      case "G", "RG", "K" -> state.stroke = state.stroke.withColor(Colorant.Space.DEVICE, op);
      case "cs" -> state.fill = state.fill.in(space(op));
      case "CS" -> state.stroke = state.stroke.in(space(op));
      case "sc", "scn" -> state.fill = colored(state.fill, op);
      case "SC", "SCN" -> state.stroke = colored(state.stroke, op);
      case "sh" -> add(new Shading(setting(), Span.of(op)));
      case "BI" -> add(new PlacedImage(setting(), Span.of(op), scope.inlineImage(op), null));
      case "Do" -> draw(op);
      case "BMC", "BDC" -> sections.open(op);
      case "EMC" -> sections.close();
      default -> doubts.weighOther(op);
    }
  }

  private static boolean mayName(Operations op) {
    int count = op.count();
    return count == 0
        ? op.operator().equals("q") || op.operator().equals("Q")
        : op.kind(0) == Token.NAME
            || op.kind(count - 1) == Token.NAME
            || op.kind(count - 2) == Token.NAME;
  }

  private Setting setting() {
    return state.toSetting(painting, sections.current());
  }

  private void save(Operations op) {
    stage.count();
    State copy = state.copy();
    copy.savedAt = op.start();
    copy.imagesBefore = stage.imageCount();
    saved.push(copy);
    text.share();
  }

  private void restore(Operations op) {
    if (!saved.isEmpty()) {
      state = saved.pop();
      text.restore();
      noteExit(state.savedAt, state.imagesBefore, op);
    }
  }

  private void noteExit(int from, int imagesBefore, Operations op) {
    if (stage.imageCount() > imagesBefore) {
      painting.add(new Painting.Exit(from, Span.of(op), setting()));
    }
  }

  private void transform(Operations op) {
    if (op.count() >= 6) {
      Matrix matrix = op.matrix();
      state.usePlacement();
      state.matrix = matrix.then(state.matrix);
      state.placement = new Placement(Span.of(op), matrix);
    }
  }

  private void add(Mark mark) {
    state.usePlacement();
    if (mark instanceof PlacedImage placed
        && placed.image().getBoolean(COSName.IMAGE_MASK, false)) {
      state.fill.cover(mark.bounds().intersection(state.clip));
    }
    stage.add(mark);
  }

  private Colorant.Space space(Operations op) {
    COSName name = op.name(op.count() - 1);
    COSBase named = scope.find(COSName.COLORSPACE, name);
    return Colorant.Space.of(named == null ? name : named);
  }

  private Colorant colored(Colorant before, Operations op) {
    Painting.Call call = call(COSName.PATTERN, op);
    if (call == null) {
      return before.withColor(before.space(), op);
    }
    if (!(scope.find(COSName.PATTERN, call.name()) instanceof COSStream cell)) {
      return before.withPattern(null);
    }
    // A pattern is laid out in the space that the painting starts in, whatever the matrix is now.
    State inner = stage.scenes().initialState(painting.matrix()).inside(cell);
    Tiles tiles = new Tiles(cell, inner.matrix);
    stage.nested(cell, call, inner, sections.current(), tiles);
    return before.withPattern(tiles);
  }

  private void draw(Operations op) {
    Painting.Call call = call(COSName.XOBJECT, op);
    if (call == null || !(scope.find(COSName.XOBJECT, call.name()) instanceof COSStream object)) {
      return;
    }
    Section section = sections.around(object);
    if (Cos.is(object, COSName.SUBTYPE, COSName.IMAGE)) {
      add(new PlacedImage(state.toSetting(painting, section), Span.of(op), object, call.name()));
    } else if (!Cos.is(object, COSName.SUBTYPE, COSName.PS)) {
      int imagesBefore = stage.imageCount();
      enter(object, call, state, section);
      noteExit(op.start(), imagesBefore, op);
    }
  }

  private void setParameters(Operations op) {
    Painting.Call call = call(COSName.EXT_G_STATE, op);
    if (call == null
        || !(scope.find(COSName.EXT_G_STATE, call.name()) instanceof COSDictionary parameters)) {
      return;
    }
    Parameters.apply(parameters, state, stage.scenes().fonts());
    if (Cos.child(parameters, COSName.SMASK).getDictionaryObject(COSName.G)
        instanceof COSStream mask) {
      State inner = stage.scenes().initialState(state.matrix);
      inner.text = state.text;
      enter(mask, call, inner, sections.current());
    }
  }

  private void enter(COSStream form, Painting.Call call, State outer, Section section) {
    state.usePlacement();
    text.share();
    stage.nested(form, call, outer.inside(form), section, null);
  }

  private Painting.@Nullable Call call(COSName category, Operations op) {
    int last = op.count() - 1;
    COSName name = op.name(last);
    return name == null
        ? null
        : new Painting.Call(painting, category, name, Span.ofOperand(op, last));
  }
}
