package io.pdfworks.engine.ocr;

import io.pdfworks.engine.Host;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.facilities.Recognizer.Line;
import io.pdfworks.engine.facilities.Recognizer.Word;
import io.pdfworks.engine.stamp.Operators;
import io.pdfworks.engine.text.unicode.Bidi;
import io.pdfworks.engine.text.unicode.Characters;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes recognized lines as invisible text, each word stretched to the printed one's width. */
final class LayerWriter {
  static final String FONT = "Ocr";

  private static final int RIGHT_TO_LEFT_MARK = 0x200f;
  private static final int FIRST_RIGHT_TO_LEFT = 0x590;

  /** In ems. Viewers that go by gaps need so much to tell two words apart. */
  private static final double LEAST_GAP = 0.2;

  /** In ems. A space is not stretched across a table's gutter. */
  private static final double WIDEST_SPACE = 1;

  private static final double LEAST_SIZE = 0.1;

  /** In ems: how far the ends of a level word may lie from a slanted baseline. */
  private static final double MOST_STRAY = 0.15;

  private final GlyphlessFont font;
  private final Characters characters;

  LayerWriter(GlyphlessFont font, Host host) {
    this.font = font;
    characters = new Characters(host);
  }

  /**
   * Empty where no word is left.
   *
   * @param tilt degrees counter-clockwise by which layer space is turned in what is written
   */
  String write(List<Line> lines, Placement place, double tilt, Set<Word> leftOut) {
    StringBuilder out = new StringBuilder();
    Matrix turned = Matrix.rotation(tilt);
    for (Line line : lines) {
      double x = line.x() * place.scale();
      double y = -line.y() * place.scale();
      Matrix level = Matrix.translation(-x, -y).then(Matrix.rotation(line.angle()));
      List<Stretch> stretches =
          Stretch.of(
              line.words(), leftOut, word -> place.inLayer(word).transformed(level).bounds());
      if (!stretches.isEmpty()) {
        double size = Math.max(LEAST_SIZE, rounded(line.size() * place.scale()));
        double slant = canBeLevel(stretches, size, tilt) ? tilt : 0;
        Matrix m =
            Matrix.rotation(tilt - slant - line.angle())
                .then(Matrix.translation(turned.x(x, y), turned.y(x, y)));
        out.append(Operators.numbers(m.a(), m.b(), m.c(), m.d(), rounded(m.e()), rounded(m.f())))
            .append(" Tm/" + FONT + " " + Decimal.spell(size) + " Tf\n");
        write(stretches, size, Matrix.rotation(slant), isRightToLeft(line), out);
      }
    }
    return out.length() == 0 ? "" : "BT 3 Tr 0 Tc 0 Ts\n" + out + "ET\n";
  }

  /**
   * Poppler breaks a slanted word in two, and pdf.js a slanted line. So where the slant is slight,
   * the words are level and follow the baseline in steps.
   */
  private static boolean canBeLevel(List<Stretch> line, double size, double tilt) {
    double rise = Math.abs(Matrix.rotation(tilt).b());
    return line.stream().allMatch(at -> rise * (at.end() - at.start()) / 2 <= MOST_STRAY * size);
  }

  private void write(
      List<Stretch> line, double size, Matrix baseline, boolean isRightToLeft, StringBuilder out) {
    double penX = 0;
    double penY = 0;
    for (int at = 0; at < line.size(); at++) {
      Stretch stretch = line.get(at);
      double start = stretch.start();
      boolean isLast = at + 1 == line.size();
      double next = isLast ? Double.MAX_VALUE : line.get(at + 1).start();
      double end = Math.max(Math.min(stretch.end(), next - LEAST_GAP * size), start + size / 10);
      double x = rounded(baseline.x(start, 0));
      double y = rounded(baseline.y((start + end) / 2, 0));
      out.append(Operators.numbers(x - penX, y - penY)).append(" Td");
      penX = x;
      penY = y;
      show(inDrawingOrder(stretch.text(), isRightToLeft), (end - start) / size, out);
      if (!isLast) {
        double gap = Math.max(LEAST_GAP / 2, (next - end) / size);
        show(List.of((int) ' '), Math.min(gap, WIDEST_SPACE), out);
      }
      out.append('\n');
    }
  }

  private void show(List<Integer> text, double ems, StringBuilder out) {
    double percent = 100 * ems / (text.size() * GlyphlessProgram.WIDTH / 1000.0);
    out.append(' ').append(Decimal.spell(rounded(percent))).append(" Tz");
    out.append(font.spell(text)).append("Tj");
  }

  /** From left to right, as any PDF has Hebrew and Arabic. Viewers turn it back. */
  private List<Integer> inDrawingOrder(String word, boolean isRightToLeft) {
    List<Integer> letters = word.codePoints().boxed().toList();
    if (!isRightToLeft && !mayRunLeftwards(word)) {
      return letters;
    }
    String lead = isRightToLeft ? String.valueOf((char) RIGHT_TO_LEFT_MARK) : "a";
    Bidi bidi = new Bidi((lead + word).codePoints().toArray(), characters);
    List<Integer> order = new ArrayList<>(IntStream.range(0, letters.size()).boxed().toList());
    Bidi.reorder(order, index -> bidi.level(index + 1));
    return order.stream().map(letters::get).toList();
  }

  private boolean isRightToLeft(Line line) {
    String text = line.words().stream().map(Word::text).collect(Collectors.joining(" "));
    return mayRunLeftwards(text)
        && new Bidi(text.codePoints().toArray(), characters).isRightToLeft();
  }

  private static boolean mayRunLeftwards(String text) {
    return text.chars().anyMatch(unit -> unit >= FIRST_RIGHT_TO_LEFT);
  }

  static double rounded(double value) {
    return Math.floor(value * 100 + 0.5) / 100;
  }
}
