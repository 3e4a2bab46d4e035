package io.pdfworks.engine.stamp;

import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.layout.Size;
import io.pdfworks.engine.read.InputFile;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.text.TextLine;
import io.pdfworks.engine.text.Typesetter;
import io.pdfworks.engine.write.LateObject;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.jspecify.annotations.Nullable;

/**
 * Turns text into drawings. Make one for each output file: its drawings share fonts and resources.
 */
public final class Lettering {
  /** In ems, and alike for every script, so that texts side by side stand on one baseline. */
  private static final double ABOVE_BASELINE = 1;

  private static final double BELOW_BASELINE = 0.3;

  /** In ems, left and right of text on a background. */
  private static final double PADDING = 0.25;

  private static final int LONGEST_PATH = 1000;

  private final Typesetter typesetter;
  private final Palette palette;
  private final COSObject resources;

  public record Style(double fontSize, boolean bold, Color color, @Nullable Color background) {}

  public Lettering(Typesetter typesetter, Palette palette) {
    this.typesetter = typesetter;
    this.palette = palette;
    // Text may be set as late as its page is written, and only then are the fonts known.
    resources = new LateObject(_ -> makeResources());
  }

  /**
   * @param text may have line breaks
   * @param param what to blame for a character that no font has
   */
  public Drawing set(String text, Style style, Alignment alignment, String param) {
    List<TextLine> lines = new ArrayList<>();
    for (String line : text.replace("\r\n", "\n").split("[\n\r\u2028\u2029]", -1)) {
      lines.add(typesetter.set(line, style.bold(), param));
    }
    double em = style.fontSize();
    double padding = style.background() == null ? 0 : PADDING * em;
    double width = lines.stream().mapToDouble(TextLine::width).max().orElse(0) * em + 2 * padding;
    double[] baselines = baselines(lines);
    Size size = new Size(width, (baselines[0] + ABOVE_BASELINE) * em);
    StringBuilder operators = new StringBuilder();
    if (style.background() != null) {
      operators.append(palette.fill(style.background()));
      operators.append(Operators.numbers(0, 0, width, size.height())).append(" re f\n");
    }
    operators.append(palette.fill(style.color()));
    for (int i = 0; i < lines.size(); i++) {
      double x = alignment.offset(lines.get(i).width() * em, width, padding);
      operators.append(
          Operators.within(
              Matrix.translation(x, baselines[i] * em), lines.get(i).operators(em) + "\n"));
    }
    return new Drawing(size, operators.toString(), resources);
  }

  /**
   * A file's name without its folders, as one line. Nobody typed it as an option, so a character
   * that no font has is refused in words that say where it came from.
   */
  public String nameOf(InputFile file, boolean bold, String param) {
    String path = Wording.shortened(file.source().name(), LONGEST_PATH);
    StringBuilder name = new StringBuilder();
    for (char c :
        path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1).toCharArray()) {
      name.append(Character.isISOControl(c) || c == '\u2028' || c == '\u2029' ? ' ' : c);
    }
    try {
      typesetter.set(name.toString(), bold, param);
      return name.toString();
    } catch (ToolException e) {
      throw new ToolException(
          e.code(),
          e.param(),
          "The file name "
              + file.quotedName()
              + " cannot be written on a page, so rename the file. "
              + e.getMessage());
    }
  }

  /** In ems from the bottom. Tall scripts move lines further apart. */
  private static double[] baselines(List<TextLine> lines) {
    double[] baselines = new double[lines.size()];
    baselines[lines.size() - 1] = BELOW_BASELINE;
    for (int i = lines.size() - 2; i >= 0; i--) {
      double needed = lines.get(i + 1).ascent() + lines.get(i).descent();
      baselines[i] = baselines[i + 1] + Math.max(ABOVE_BASELINE + BELOW_BASELINE, needed);
    }
    return baselines;
  }

  private COSDictionary makeResources() {
    COSDictionary made = new COSDictionary();
    made.setItem(COSName.FONT, typesetter.fonts());
    palette.addTo(made);
    return made;
  }
}
