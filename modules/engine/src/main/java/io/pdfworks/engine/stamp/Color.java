package io.pdfworks.engine.stamp;

import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;

/** Red, green and blue, each from 0 to 255. */
public record Color(int red, int green, int blue) {
  public static final Color BLACK = new Color(0, 0, 0);
  public static final Color WHITE = new Color(255, 255, 255);

  public static final OptionType<Color> TYPE =
      new OptionType<>(
              new JsonObject(OptionType.TEXT.schema()).add("pattern", "^#[0-9a-fA-F]{6}$"),
              OptionType.TEXT.reader())
          .map(Color::read);

  /** From {@code 0xrrggbb}. */
  public static Color of(int rgb) {
    return new Color(rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff);
  }

  /** As {@code #rrggbb}. */
  public String hex() {
    return "#" + Integer.toHexString((1 << 24) | (red << 16) | (green << 8) | blue).substring(1);
  }

  public boolean isGray() {
    return red == green && green == blue;
  }

  private static Color read(String text, String param) {
    if (!text.matches("#[0-9a-fA-F]{6}")) {
      throw Options.invalid(param, "must be a colour written as #rrggbb, such as #cc0000 for red.");
    }
    return of(Integer.parseInt(text.substring(1), 16));
  }
}
