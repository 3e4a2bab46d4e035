package io.pdfworks.platform;

import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.convert.DurationStyle;
import org.springframework.util.unit.DataSize;

/** Reads environment variables as typed values. A blank one counts as unset. */
final class Variables {
  private static final Duration LONGEST = Duration.ofDays(3650);

  private final Function<String, @Nullable String> environment;

  Variables(Function<String, @Nullable String> environment) {
    this.environment = environment;
  }

  /**
   * The complaint leaves the value out, since a URL may hold a password.
   *
   * @param parser throws {@link IllegalArgumentException} to refuse the value
   */
  <T> Optional<T> read(String name, String expected, Function<String, T> parser) {
    try {
      return Optional.ofNullable(environment.apply(name))
          .filter(value -> !value.isBlank())
          .map(value -> parser.apply(value.strip()));
    } catch (IllegalArgumentException | ArithmeticException e) {
      throw new SettingException(name, "must be " + expected + ".");
    }
  }

  int integer(String name, int fallback, int min, int max) {
    String expected = "a whole number from " + min + " to " + max;
    return read(name, expected, text -> within(Integer.valueOf(text), min, max)).orElse(fallback);
  }

  boolean isOn(String name, boolean fallback) {
    return onOrOff(name).orElse(fallback);
  }

  Optional<Boolean> onOrOff(String name) {
    return read(name, "on or off", Variables::parseSwitch);
  }

  long bytes(String name, long fallback, DataSize max) {
    String expected = "a size such as 500KB or 25MB, up to " + max.toMegabytes() + "MB";
    return read(name, expected, text -> within(DataSize.parse(text).toBytes(), 1L, max.toBytes()))
        .orElse(fallback);
  }

  Duration duration(String name, Duration fallback, Duration min) {
    String expected =
        "a duration with its unit, such as 30s, 5m or 2h, from " + min.toMillis() + "ms";
    return read(name, expected, text -> within(parseDuration(text), min, LONGEST)).orElse(fallback);
  }

  Path path(String name, Path fallback) {
    return read(name, "a path", text -> Path.of(text))
        .orElse(fallback)
        .toAbsolutePath()
        .normalize();
  }

  static URI url(String text, String... schemes) {
    URI url = URI.create(text);
    require(url.getHost() != null && Arrays.asList(schemes).contains(url.getScheme()));
    return url;
  }

  static void require(boolean condition) {
    if (!condition) {
      throw new IllegalArgumentException();
    }
  }

  private static boolean parseSwitch(String text) {
    require(text.equalsIgnoreCase("on") || text.equalsIgnoreCase("off"));
    return text.equalsIgnoreCase("on");
  }

  /** A bare number would be read as milliseconds, which nobody means. */
  private static Duration parseDuration(String text) {
    require(Character.isLetter(text.charAt(text.length() - 1)));
    return DurationStyle.SIMPLE.parse(text);
  }

  private static <T extends Comparable<T>> T within(T value, T min, T max) {
    require(value.compareTo(min) >= 0 && value.compareTo(max) <= 0);
    return value;
  }
}
