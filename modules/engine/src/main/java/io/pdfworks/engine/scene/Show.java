package io.pdfworks.engine.scene;

import io.pdfworks.engine.content.Operations;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.font.reading.PdfFont;
import io.pdfworks.engine.geometry.Bounds;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One operation that shows text. Its glyphs share a font and a baseline. Compare by identity. */
public final class Show implements Mark {
  /** A column's glyphs are centred on its line. This sets them where a row's would be. */
  private static final double MIDDLE_OF_EM = 0.3;

  private final Setting setting;
  private final Span span;
  private final String operator;
  private final TextState state;
  private final Matrix textMatrix;
  private final LeadIn leadIn;
  private final @Nullable Placement placement;
  private List<Glyph> glyphs = List.of();
  private final Aftermath aftermath = new Aftermath();
  private final Matrix frame;
  private final Baseline baseline;
  private final double forward;
  private final double scale;
  private final double em;

  Show(Setting setting, Operations op, State graphics, Matrix textMatrix, LeadIn leadIn) {
    this.setting = setting;
    this.textMatrix = textMatrix;
    this.leadIn = leadIn;
    span = Span.of(op);
    operator = op.operator();
    state = graphics.text;
    placement = graphics.placement;
    PdfFont font = state.font();
    double height = state.size() * (font.isUpsideDown() ? -font.em() : font.em());
    forward = (state.size() * state.reach() < 0) != font.isVertical() ? -1 : 1;
    double breadth = height * state.stretch();
    Matrix toText =
        font.isVertical()
            ? new Matrix(0, forward, breadth, 0, -MIDDLE_OF_EM * breadth, state.rise())
            : new Matrix(forward, 0, 0, height, 0, state.rise());
    frame = toText.then(textMatrix).then(setting.matrix());
    scale = frame.scaleX();
    double x = scale > 0 ? frame.a() / scale : 1;
    double y = scale > 0 ? frame.b() / scale : 0;
    baseline = new Baseline(x, y, frame.f() * x - frame.e() * y);
    em = frame.d() * x - frame.c() * y;
  }

  @Override
  public Setting setting() {
    return setting;
  }

  @Override
  public Span span() {
    return span;
  }

  @Override
  public Bounds bounds() {
    Bounds all = Bounds.NONE;
    for (Glyph glyph : glyphs) {
      all = all.union(glyph.area().bounds());
    }
    return all;
  }

  public String operator() {
    return operator;
  }

  public TextState state() {
    return state;
  }

  /** As it is when the first glyph or adjustment comes. */
  public Matrix textMatrix() {
    return textMatrix;
  }

  public LeadIn leadIn() {
    return leadIn;
  }

  /** Whether it goes on from wherever the show before it ended. */
  public boolean runsOn() {
    return operator.startsWith("T") && !leadIn.moves();
  }

  public Aftermath aftermath() {
    return aftermath;
  }

  public @Nullable Placement placement() {
    return placement;
  }

  public List<Glyph> glyphs() {
    return glyphs;
  }

  public Baseline baseline() {
    return baseline;
  }

  /** The size of its letters on the page. */
  public double em() {
    return Math.abs(em);
  }

  /** 1 if its letters stand to the left of the baseline, as usual, and -1 if they are mirrored. */
  public int up() {
    return em < 0 ? -1 : 1;
  }

  /** How far on the page the pen goes for one unit of text space. Negative if that is backwards. */
  public double pace() {
    return forward * scale;
  }

  /** Neither filled nor stroked, as the text of a scanned page is. */
  public boolean isInvisible() {
    boolean fills = state.mode() % 2 == 0 && setting.fill().alpha() > 0;
    boolean strokes =
        (state.mode() % 4 == 1 || state.mode() % 4 == 2) && setting.stroke().alpha() > 0;
    return state.mode() != 7 && !fills && !strokes;
  }

  /** Takes x in text space, growing the way that the text runs, and y in ems, to the page. */
  Matrix frame() {
    return frame;
  }

  void setGlyphs(List<Glyph> own) {
    glyphs = own;
  }

  double forward() {
    return forward;
  }
}
