package io.pdfworks.platform;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** An enum that JSON spells in lower case. */
public interface Lowercase {
  String name();

  @JsonValue
  default String wireName() {
    return name().toLowerCase(Locale.ROOT);
  }
}
