package io.pdfworks.engine.font.reading;

import io.pdfworks.engine.content.Operations;
import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.read.Filters;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** A font whose glyphs are content. Its units are its own, so its size has to be measured. */
final class Type3Font extends SimpleFont {
  /** Enough glyphs to meet a tall one, and few enough to read quickly. */
  private static final int GLYPHS_MEASURED = 24;

  /** Letters whose height lies between these are taken to be drawn on an em of 1. */
  private static final double LOWEST_USUAL = 0.4;

  private static final double HIGHEST_USUAL = 1.6;

  private record Build(double em, boolean upsideDown) {}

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
    double top = 0;
    double bottom = 0;
    double widest = 0;
    for (int step = 0, measured = 0; step < byCode.length && measured < GLYPHS_MEASURED; step++) {
      int code = (step + 'A') % byCode.length;
      COSStream procedure = procedureOf(code);
      if (procedure != null) {
        double[] box = declaredBy(procedure);
        top = Math.max(top, Math.max(matrix.d() * box[3], matrix.d() * box[5]));
        bottom = Math.min(bottom, Math.min(matrix.d() * box[3], matrix.d() * box[5]));
        widest = Math.max(widest, Math.abs(widthOf(code)));
        measured++;
      }
    }
    Box all = Box.of(dictionary(), COSName.FONT_BBOX);
    if (top == bottom && all != null) {
      top = Math.max(matrix.d() * all.top(), matrix.d() * all.bottom());
      bottom = Math.min(matrix.d() * all.top(), matrix.d() * all.bottom());
    }
    double reach = Math.max(top, -bottom) / USUAL_ASCENT;
    // A box far out of proportion to the widths is a placeholder, or that of a dot or a rule.
    boolean isCredible = widest == 0 || (reach > widest / 2 && reach < 5 * widest);
    double height = isCredible ? reach : widest / USUAL_ASCENT;
    boolean isUsual = height == 0 || (height >= LOWEST_USUAL && height <= HIGHEST_USUAL);
    return new Build(isUsual ? 1 : height, matrix.d() < 0 && -bottom > top);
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
