package io.pdfworks.platform;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Checks the text fields of a request. */
public final class Fields {
  private static final int LONGEST_NAME = 80;

  /** Nothing that a mail header could read as a second address, or as a name. */
  private static final Pattern EMAIL =
      Pattern.compile(
          "(?U)(?=.{3,254}$)[^@\\s\\p{C}<>()\\[\\],;:\"\\\\]{1,64}@[\\w-]+(\\.[\\w-]+)*");

  private Fields() {}

  public static <T> T required(@Nullable T value, String param) {
    if (value == null) {
      throw ApiException.invalid(param, "The field \"" + param + "\" is missing.");
    }
    return value;
  }

  public static String email(@Nullable String value) {
    return email(value, "email");
  }

  public static String email(@Nullable String value, String param) {
    String email = oneLine(required(value, param));
    if (!EMAIL.matcher(email).matches()) {
      throw ApiException.invalid(
          param, "That is not an email address. Give one like name@example.com.");
    }
    return email;
  }

  public static String name(@Nullable String value) {
    return name(value, "name");
  }

  /** On one line. */
  public static String name(@Nullable String value, String param) {
    String name = oneLine(required(value, param));
    if (name.isEmpty() || name.length() > LONGEST_NAME) {
      throw ApiException.invalid(param, "Give a name of 1 to " + LONGEST_NAME + " characters.");
    }
    return name;
  }

  /** It may be left out, and may have several lines. */
  public static String text(@Nullable String value, String param, int longest) {
    String text =
        requireNonNullElse(value, "")
            .replaceAll("\\R", "\n")
            .replaceAll("[\\p{Cc}\\p{Cs}&&[^\n]]", " ")
            .strip();
    if (text.length() > longest) {
      throw ApiException.invalid(
          param, param + " has more than " + longest + " characters. Shorten it.");
    }
    return text;
  }

  public static String oneLine(String text) {
    return text.replaceAll("(?U)[\\s\\p{Cc}\\p{Cs}]+", " ").strip();
  }

  public static <E extends Enum<E>> E oneOf(@Nullable String value, String param, List<E> choices) {
    List<String> names =
        choices.stream().map(choice -> choice.name().toLowerCase(Locale.ROOT)).toList();
    int index = names.indexOf(required(value, param));
    if (index < 0) {
      throw ApiException.invalid(
          param, param + " must be one of: " + String.join(", ", names) + ".");
    }
    return choices.get(index);
  }
}
