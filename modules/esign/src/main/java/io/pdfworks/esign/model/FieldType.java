package io.pdfworks.esign.model;

import io.pdfworks.platform.Fields;
import io.pdfworks.platform.Lowercase;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

public enum FieldType implements Lowercase {
  SIGNATURE(160, 40),
  INITIALS(50, 28),
  NAME(140, 18),
  EMAIL(160, 18),
  /** The day on which its signer finishes. */
  DATE(80, 18),
  TEXT(140, 18),
  NUMBER(80, 18),
  CHECKBOX(14, 14),
  RADIO(14, 14),
  DROPDOWN(120, 18);

  public final int usualWidth;
  public final int usualHeight;

  FieldType(int usualWidth, int usualHeight) {
    this.usualWidth = usualWidth;
    this.usualHeight = usualHeight;
  }

  /** Takes {@code date_signed} and {@code drop-down} too. */
  public static FieldType of(@Nullable String name, String param) {
    String plain =
        Fields.required(name, param).toLowerCase(Locale.ROOT).replaceAll("[-_ ]|signed$", "");
    return Fields.oneOf(plain, param, List.of(values()));
  }

  public boolean isHandwritten() {
    return this == SIGNATURE || this == INITIALS;
  }

  /** Whether the server fills it, where the signer has not. */
  public boolean fillsItself() {
    return this == NAME || this == EMAIL || this == DATE;
  }
}
