package io.pdfworks.engine.layout;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.Text;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/** Scales the font sizes that a viewer uses when somebody types into a field or a text box. */
final class TextStyles {
  private static final String NUMBER = "([0-9]{1,6}(?:\\.[0-9]{0,12})?|\\.[0-9]{1,12})";
  private static final Pattern FONT_OPERAND = Pattern.compile("\\s" + NUMBER + "\\s+T[fL]");
  private static final Pattern CSS_LENGTH = Pattern.compile("[\\s:/]" + NUMBER + "pt");
  private static final Pattern STYLE_ATTRIBUTE = Pattern.compile("\\sstyle=\"([^\"<>]*)\"");

  private TextStyles() {}

  /** The operators are the owner's /DA, or the one that it inherits. A size of 0 fits the box. */
  static void scale(COSDictionary owner, @Nullable COSBase operators, double scale) {
    if (scale == 1) {
      return;
    }
    String given = Text.keyOf(operators);
    if (given != null) {
      owner.setItem(COSName.DA, Text.keyToString(scaled(given, FONT_OPERAND, scale)));
    }
    change(owner, COSName.DS, css -> scaled(css, CSS_LENGTH, scale));
    for (COSName richText : List.of(COSName.RC, COSName.RV)) {
      change(
          owner,
          richText,
          xhtml -> replaced(xhtml, STYLE_ATTRIBUTE, css -> scaled(css, CSS_LENGTH, scale)));
    }
  }

  private static void change(COSDictionary owner, COSName key, UnaryOperator<String> change) {
    if (owner.getDictionaryObject(key) instanceof COSString given) {
      owner.setItem(key, Text.toString(change.apply(Text.of(given))));
    }
  }

  private static String scaled(String text, Pattern sizes, double scale) {
    return replaced(
        text,
        sizes,
        size -> Decimal.spell(new Decimal(size.getBytes(ISO_8859_1)).floatValue() * scale));
  }

  /** Changes the first group of each match. */
  private static String replaced(String text, Pattern pattern, UnaryOperator<String> change) {
    StringBuilder result = new StringBuilder();
    int copied = 0;
    for (Matcher match = pattern.matcher(text); match.find(); copied = match.end(1)) {
      result.append(text, copied, match.start(1)).append(change.apply(match.group(1)));
    }
    return result.append(text, copied, text.length()).toString();
  }
}
