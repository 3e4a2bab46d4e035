package io.pdfworks.engine.form.look;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.stamp.Alignment;
import io.pdfworks.engine.stamp.Operators;
import java.util.List;
import java.util.function.IntPredicate;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSObject;

/** Lays a value out in a widget's box. Use each one for one value. */
final class Writing {
  /** From the middle of a line down to its baseline, in ems. */
  private static final double BELOW_MIDDLE = 0.32;

  /** What a line of automatic size takes of its box's height, in ems. */
  private static final double LINE_HEIGHT = 1.2;

  /** From the tops of capitals to the ends of descenders, in ems. */
  private static final double INK_HEIGHT = 0.95;

  /** From one baseline to the next, in ems. */
  private static final double PITCH = 1.15;

  private static final double USUAL_SIZE = 12;
  private static final double SMALLEST_AUTOMATIC = 4;
  private static final double SMALLEST_SHRUNK = 6;
  private static final double SIZE_STEP = 0.5;
  private static final String SELECTED = "0.6 0.757 0.855 rg ";

  private final Frame frame;
  private final FieldStyle style;
  private final Pen pen;
  private final double room;
  private final StringBuilder operators = new StringBuilder();
  private Fit fit = Fit.WHOLE;
  private double fontSize;

  Writing(Frame frame, FieldStyle style, Pen pen) {
    this.frame = frame;
    this.style = style;
    this.pen = pen;
    room = frame.width() - 2 * frame.margin();
  }

  static double rowHeight(FieldStyle style) {
    return listSize(style) * LINE_HEIGHT;
  }

  Writing line(String text) {
    Pen.Line line = pen.line(text);
    place(line, sizeFor(line.width(), room), frame.height() / 2);
    return this;
  }

  /** One letter to a cell. */
  Writing comb(List<String> letters, int cells) {
    double cell = frame.width() / cells;
    List<Pen.Line> set = letters.stream().map(pen::line).toList();
    double size = sizeFor(set.stream().mapToDouble(Pen.Line::width).max().orElse(0), cell);
    double first = Math.floor(style.alignment().offset(letters.size(), cells, 0));
    for (int i = 0; i < letters.size(); i++) {
      double x = (first + i + 0.5) * cell - set.get(i).width() * size / 2;
      write(set.get(i), size, x, frame.height() / 2);
    }
    return this;
  }

  Writing paragraphs(String text) {
    double size =
        style.size() > 0 ? Math.min(style.size(), frame.innerHeight() / INK_HEIGHT) : USUAL_SIZE;
    double wanted = size;
    List<Pen.Line> lines = wrap(text, size);
    while (!fits(lines, size) && size > smallest()) {
      size = Math.max(smallest(), size - Math.max(SIZE_STEP, Math.floor(size / USUAL_SIZE)));
      lines = wrap(text, size);
    }
    judge(fits(lines, size), size < wanted);
    double pitch = PITCH * size;
    double spare = frame.innerHeight() - lines.size() * pitch;
    double top = frame.height() - frame.inset() - (fit == Fit.CUT_OFF ? 0 : Math.min(1, spare / 2));
    for (int i = 0; i < lines.size() && top - i * pitch > 0; i++) {
      place(lines.get(i), size, top - (i + 0.5) * pitch);
    }
    return this;
  }

  /** The rows of a list box that are in view. */
  Writing rows(List<String> labels, IntPredicate isSelected) {
    double height = rowHeight(style);
    for (int i = 0; i < labels.size(); i++) {
      double bottom = frame.height() - frame.inset() - (i + 1) * height;
      if (isSelected.test(i)) {
        String bar = Operators.numbers(0, bottom, frame.width(), height) + " re f";
        operators.append("q ").append(SELECTED).append(bar).append(" Q\n");
      }
      place(pen.line(labels.get(i)), listSize(style), bottom + height / 2);
    }
    return this;
  }

  double fontSize() {
    return fontSize;
  }

  Fit fit() {
    return fit;
  }

  /** Viewers replace what is marked /Tx when the value is edited. */
  COSObject toAppearance(String backdrop) {
    boolean isEmpty = operators.isEmpty();
    String text = isEmpty ? "" : "q " + frame.inside() + "W n " + style.color() + operators + "Q\n";
    return frame.toAppearance(
        backdrop + "/Tx BMC\n" + text + "EMC\n", isEmpty ? new COSDictionary() : pen.fonts());
  }

  private static double listSize(FieldStyle style) {
    return style.size() > 0 ? Math.max(1, style.size()) : USUAL_SIZE;
  }

  private double smallest() {
    return style.size() > 0 ? Math.min(style.size(), SMALLEST_SHRUNK) : SMALLEST_AUTOMATIC;
  }

  /** For one line of that many ems. */
  private double sizeFor(double ems, double width) {
    double wanted =
        style.size() > 0
            ? Math.min(style.size(), Math.max(smallest(), frame.innerHeight() / INK_HEIGHT))
            : frame.innerHeight() / LINE_HEIGHT;
    if (ems * wanted <= width) {
      return wanted;
    }
    double fitting = Math.floor(width / ems * 10) / 10;
    judge(fitting >= smallest(), true);
    return Math.max(fitting, Math.min(wanted, smallest()));
  }

  private void judge(boolean fits, boolean isSmaller) {
    if (!fits) {
      fit = Fit.CUT_OFF;
    } else if (isSmaller && style.size() > 0) {
      fit = Fit.SHRUNK;
    }
  }

  private List<Pen.Line> wrap(String text, double size) {
    return pen.wrap(text.stripTrailing(), room / size);
  }

  private boolean fits(List<Pen.Line> lines, double size) {
    return ((lines.size() - 1) * PITCH + INK_HEIGHT) * size <= frame.innerHeight() + 0.01;
  }

  /** A line that is too long shows its beginning. */
  private void place(Pen.Line line, double size, double middle) {
    double width = line.width() * size;
    Alignment alignment = width > room ? Alignment.START : style.alignment();
    if (alignment == Alignment.START && line.isRightToLeft()) {
      alignment = Alignment.END;
    }
    double spare = room - width;
    double offset = alignment == Alignment.CENTER ? spare / 2 : spare;
    write(line, size, frame.margin() + (alignment == Alignment.START ? 0 : offset), middle);
  }

  private void write(Pen.Line line, double size, double x, double middle) {
    fontSize = size;
    if (line.width() > 0) {
      Matrix origin = Matrix.translation(x, middle - BELOW_MIDDLE * size);
      operators.append(Operators.within(origin, line.operators().apply(size) + "\n"));
    }
  }
}
