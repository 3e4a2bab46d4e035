package io.pdfworks.platform;

import io.pdfworks.engine.Limits;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** How much of a request may be held in memory, and the setting that says so. */
public record OptionsLimit(int bytes, String setting) {
  static final String OPTIONS = "PDFWORKS_MAX_OPTIONS_SIZE";
  static final String EDITS = "PDFWORKS_MAX_EDITS_SIZE";

  /** Marks a JSON body that may hold any tool's options, and so may be as large as the largest. */
  @Target(ElementType.PARAMETER)
  @Retention(RetentionPolicy.RUNTIME)
  public @interface OfAnyTool {}

  /** Takes one of the sizes that the limits give. */
  public static OptionsLimit of(int bytes, Limits limits) {
    return new OptionsLimit(bytes, bytes > limits.optionsBytes() ? EDITS : OPTIONS);
  }

  public static OptionsLimit usual(Limits limits) {
    return of(limits.optionsBytes(), limits);
  }

  public OptionsLimit plus(int more) {
    return new OptionsLimit(bytes + more, setting);
  }

  /** Goes on from the name of what was too long. */
  public String refusal() {
    return "is longer than this server's limit of %d bytes (%s). Shorten it."
        .formatted(bytes, setting);
  }
}
