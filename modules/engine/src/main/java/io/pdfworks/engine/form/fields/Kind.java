package io.pdfworks.engine.form.fields;

import java.util.Locale;

/** What a field is to the person who fills it. */
public enum Kind {
  TEXT,
  CHECKBOX,
  RADIO,
  COMBO,
  LIST,
  SIGNATURE,
  BUTTON;

  /** Whether each of its widgets is either on or off. */
  public boolean toggles() {
    return this == CHECKBOX || this == RADIO;
  }

  public boolean holdsValue() {
    return this != SIGNATURE && this != BUTTON;
  }

  public String wireName() {
    return name().toLowerCase(Locale.ROOT);
  }
}
