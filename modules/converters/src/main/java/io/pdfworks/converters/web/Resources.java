package io.pdfworks.converters.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.eclipsesource.json.JsonValue;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** This package's scripts and styles. */
final class Resources {
  private Resources() {}

  static String text(String name) {
    try (InputStream in = Objects.requireNonNull(Resources.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Each script is one function. Its argument crosses as JSON, so no text in it becomes code. */
  static String call(String function, JsonValue argument) {
    return "(" + function + ")(" + argument + ")";
  }
}
