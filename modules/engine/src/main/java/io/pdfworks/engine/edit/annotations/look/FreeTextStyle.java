package io.pdfworks.engine.edit.annotations.look;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.content.Operations;
import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.edit.additions.TextStyle;
import io.pdfworks.engine.read.Filters;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.stamp.Color;
import io.pdfworks.engine.text.Font;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/**
 * How free text is set. A file says so up to three times, and the last counts: as operators in /DA,
 * as CSS in /DS, and as CSS in the rich text.
 *
 * @param text with its size in units of user space
 */
public record FreeTextStyle(TextStyle text, Paint border) {
  private static final double USUAL_SIZE = 12;
  private static final int MOST_CHARACTERS_READ = 2000;

  private static final Pattern STYLE = Pattern.compile("style=\"([^\"]*)\"");
  private static final Pattern SIZE =
      Pattern.compile("font(?:-size)?:[^;]*?([0-9]{1,4}(?:\\.[0-9]{1,6})?)p[tx]");
  private static final Pattern COLOR = Pattern.compile("[; ]color: *#([0-9a-f]{6})");
  private static final Pattern ALIGN = Pattern.compile("text-align: *([a-z]+)");

  /** Acrobat's names for the standard fonts: regular, bold, italic, and both. */
  private static final List<String> SANS = List.of("Helv", "HeBo", "HeOb", "HeBO");

  private static final List<String> SERIF = List.of("TiRo", "TiBo", "TiIt", "TiBI");
  private static final List<String> MONO = List.of("Cour", "CoBo", "CoOb", "CoBO");

  public static FreeTextStyle of(Annotation annotation) {
    String name = "";
    double size = 0;
    Paint fill = Paint.BLACK;
    Paint stroke = Paint.NONE;
    double scale = 1;
    Operations operations = new Operations(operatorsOf(annotation));
    while (operations.next() && operations.strings() == 0) {
      double[] operands =
          IntStream.range(0, operations.count()).mapToDouble(operations::number).toArray();
      switch (operations.operator()) {
        case "g", "rg", "k", "sc" -> fill = Paint.of(operands);
        case "G", "RG", "K" -> stroke = Paint.of(operands);
        case "Tm" -> scale = operands.length == 6 ? operations.matrix().scaleY() : scale;
        case "Tf" -> {
          name = operands.length == 2 ? Text.of(operations.name(0)) : name;
          size = operands.length == 2 ? operands[1] : size;
        }
        default -> {}
      }
    }
    String css = cssOf(annotation);
    size = last(SIZE, css).map(FreeTextStyle::number).orElse(size * scale);
    boolean namesFont = css.contains("font:") || css.contains("font-family:");
    Color color =
        last(COLOR, css).map(hex -> Color.of(Integer.parseInt(hex, 16))).orElse(fill.toColor());
    return new FreeTextStyle(
        new TextStyle(
            fontOf(namesFont ? "" : name, css),
            size > 0 ? size : USUAL_SIZE,
            color,
            alignment(annotation, css)),
        stroke.isVisible() ? stroke : fill);
  }

  public FreeTextStyle with(double fontSize, Color color) {
    return new FreeTextStyle(new TextStyle(text.font(), fontSize, color, text.align()), border);
  }

  /** Rich text would overrule this, so only its words stay. */
  public void writeTo(Annotation annotation) {
    Font font = text.font();
    String size = Decimal.spell(text.fontSize());
    String name = namesOf(font.kind()).get((font.bold() ? 1 : 0) + (font.italic() ? 2 : 0));
    // Viewers take the last colour for the text's, whichever operator sets it.
    String operators =
        border.stroke() + Paint.of(text.color()).fill() + "/" + name + " " + size + " Tf";
    String css =
        "font: "
            + (font.italic() ? "italic " : "")
            + (font.bold() ? "bold " : "")
            + size
            + "pt "
            + familyOf(font.kind())
            + "; text-align:"
            + List.of("left", "center", "right").get(quadding())
            + "; color:"
            + text.color().hex();
    COSDictionary dictionary = annotation.dictionary();
    dictionary.setItem(COSName.CONTENTS, Text.toString(annotation.text()));
    dictionary.removeItem(COSName.RC);
    dictionary.setItem(COSName.DA, Text.keyToString(operators.replace('\n', ' ')));
    dictionary.setItem(COSName.DS, Text.toString(css));
    dictionary.setInt(COSName.Q, quadding());
  }

  private int quadding() {
    return switch (Objects.requireNonNullElse(text.align(), TextStyle.Align.LEFT)) {
      case LEFT -> 0;
      case CENTER -> 1;
      case RIGHT -> 2;
    };
  }

  /**
   * macOS Preview, known by its doubled slash, writes the same /DA whatever the text looks like.
   */
  private static Bytes operatorsOf(Annotation annotation) {
    String given =
        Objects.requireNonNullElse(Text.keyOf(annotation.dictionary().getItem(COSName.DA)), "");
    COSStream appearance = given.startsWith("//") ? annotation.appearance() : null;
    Bytes shown = appearance == null ? null : Filters.tryDecode(appearance);
    return shown == null ? new Bytes(given.getBytes(ISO_8859_1)) : shown;
  }

  /** The default style, and then the styles that rich text opens with. */
  private static String cssOf(Annotation annotation) {
    StringBuilder css = new StringBuilder(";").append(start(annotation, COSName.DS));
    String rich = start(annotation, COSName.RC).replaceAll(">\\s+<", "><");
    int words = 0;
    while (words < rich.length() && rich.charAt(words) == '<' && rich.indexOf('>', words) > 0) {
      words = rich.indexOf('>', words) + 1;
    }
    for (Matcher style = STYLE.matcher(rich.substring(0, words)); style.find(); ) {
      css.append(';').append(style.group(1));
    }
    return css.toString().toLowerCase(Locale.ROOT);
  }

  private static String start(Annotation annotation, COSName key) {
    return Wording.shortened(Text.of(annotation.dictionary().getItem(key)), MOST_CHARACTERS_READ);
  }

  private static Font fontOf(String name, String css) {
    String all = name.toLowerCase(Locale.ROOT) + css.replace("sans-serif", "");
    Font.Kind kind = Font.Kind.SANS;
    if (all.contains("cursive")) {
      kind = Font.Kind.SCRIPT;
    } else if (MONO.contains(name) || all.contains("cour") || all.contains("mono")) {
      kind = Font.Kind.MONO;
    } else if (SERIF.contains(name) || all.contains("times") || all.contains("serif")) {
      kind = Font.Kind.SERIF;
    }
    int variant = Math.max(0, namesOf(kind).indexOf(name));
    return new Font(
        kind,
        variant % 2 == 1 || all.contains("bold"),
        variant >= 2 || all.contains("italic") || all.contains("oblique"));
  }

  private static List<String> namesOf(Font.Kind kind) {
    return switch (kind) {
      case SANS, SCRIPT -> SANS;
      case SERIF -> SERIF;
      case MONO -> MONO;
    };
  }

  private static String familyOf(Font.Kind kind) {
    return switch (kind) {
      case SANS -> "Helvetica,sans-serif";
      case SERIF -> "Times,serif";
      case MONO -> "Courier,monospace";
      case SCRIPT -> "cursive";
    };
  }

  /** Left is also what a file says that does not care, so it gives way to the text's script. */
  private static TextStyle.@Nullable Align alignment(Annotation annotation, String css) {
    return switch (last(ALIGN, css).orElse("" + annotation.dictionary().getInt(COSName.Q, 0))) {
      case "center", "1" -> TextStyle.Align.CENTER;
      case "right", "2" -> TextStyle.Align.RIGHT;
      default -> null;
    };
  }

  private static Optional<String> last(Pattern pattern, String css) {
    String found = null;
    for (Matcher match = pattern.matcher(css); match.find(); ) {
      found = match.group(1);
    }
    return Optional.ofNullable(found);
  }

  private static double number(String spelling) {
    return new Decimal(spelling.getBytes(ISO_8859_1)).floatValue();
  }
}
