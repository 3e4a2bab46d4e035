package io.pdfworks.engine.font.reading;

import io.pdfworks.engine.content.Operations;
import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.read.Filters;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** A font whose glyphs are content. Its units are its own, so its size has to be measured. */
final class Type3Font extends SimpleFont {
  /** Enough glyphs to meet a tall one, and few enough to read quickly. */
  private static final int GLYPHS_MEASURED = 24;

  /** A font whose widest or tallest letter lies between these is drawn on an em of 1. */
  private static final double LEAST_USUAL = 0.4;

  private static final double MOST_USUAL = 1.6;

  private record Build(double em, boolean upsideDown) {}

  /** How far glyphs go from the baseline. */
  private record Reach(double above, double below) {
    Reach to(double y) {
      return new Reach(Math.max(above, y), Math.max(below, -y));
    }

    double em() {
      return Math.max(above, below) / USUAL_ASCENT;
    }

    /** A box far out of proportion to the widths is a placeholder, or that of a dot or a rule. */
    boolean suits(double widest) {
      return widest == 0 ? em() > 0 : em() > widest / 2 && em() < 5 * widest;
    }
  }

  private final Matrix matrix;
  private final COSDictionary procedures;
  private final @Nullable COSStream[] byCode = new COSStream[256];
  private @Nullable Build build;

  Type3Font(COSDictionary font, Fonts fonts) {
    super(font, fonts);
    matrix =
        Cos.items(font.getItem(COSName.FONT_MATRIX)).size() == 6
            ? Matrix.of(font, COSName.FONT_MATRIX)
            : Matrix.scaling(1 / UNITS, 1 / UNITS);
    procedures = Cos.child(font, COSName.CHAR_PROCS);
  }

  @Override
  public @Nullable COSStream procedure(Letter letter) {
    return procedureOf(letter.code());
  }

  @Override
  public double em() {
    return build().em;
  }

  @Override
  public boolean isUpsideDown() {
    return build().upsideDown;
  }

  @Override
  public double ascent() {
    return em() * (isUpsideDown() ? -USUAL_DESCENT : USUAL_ASCENT);
  }

  @Override
  public double descent() {
    return em() * (isUpsideDown() ? -USUAL_ASCENT : USUAL_DESCENT);
  }

  @Override
  double widthOf(int code) {
    return matrix.a() * (hasWidths() ? listedWidth(code) : declaredBy(procedureOf(code))[0]);
  }

  private @Nullable COSStream procedureOf(int code) {
    String name = byCode[code] == null ? nameOf(code) : null;
    if (name != null
        && procedures.getDictionaryObject(Text.keyToName(name)) instanceof COSStream found) {
      byCode[code] = found;
    }
    return byCode[code];
  }

  private Build build() {
    if (build == null) {
      build = measure();
    }
    return build;
  }

  private Build measure() {
    List<Integer> codes =
        IntStream.range(0, byCode.length)
            .map(step -> (step + 'A') % byCode.length)
            .filter(code -> procedureOf(code) != null)
            .limit(GLYPHS_MEASURED)
            .boxed()
            .toList();
    double widest = codes.stream().mapToDouble(code -> Math.abs(widthOf(code))).max().orElse(0);
    if (isUsual(widest) && matrix.d() > 0) {
      return new Build(1, false);
    }
    // The font's own box comes first, since it stays the same when glyphs are dropped.
    Box all = Box.of(dictionary(), COSName.FONT_BBOX);
    Reach reach =
        all == null
            ? new Reach(0, 0)
            : new Reach(0, 0).to(matrix.d() * all.top()).to(matrix.d() * all.bottom());
    boolean hasUsualEm = widest <= MOST_USUAL && Math.max(widest, reach.em()) >= LEAST_USUAL;
    if (!reach.suits(widest)) {
      reach = new Reach(0, 0);
      for (int code : codes) {
        double[] box = declaredBy(procedureOf(code));
        reach = reach.to(matrix.d() * box[3]).to(matrix.d() * box[5]);
      }
    }
    double height = reach.suits(widest) ? reach.em() : widest / USUAL_ASCENT;
    hasUsualEm |= height == 0 || isUsual(height);
    return new Build(hasUsualEm ? 1 : height, matrix.d() < 0 && reach.below > reach.above);
  }

  private static boolean isUsual(double size) {
    return size >= LEAST_USUAL && size <= MOST_USUAL;
  }

  /** The operands of {@code d0} or {@code d1}: the advance, then the box. Zeros where missing. */
  private static double[] declaredBy(@Nullable COSStream procedure) {
    double[] numbers = new double[6];
    Bytes content = procedure == null ? null : Filters.tryDecode(procedure);
    Operations first = new Operations(content == null ? new Bytes(0) : content);
    if (first.next() && List.of("d0", "d1").contains(first.operator())) {
      for (int at = 0; at < numbers.length; at++) {
        numbers[at] = first.number(at);
      }
    }
    return numbers;
  }
}
