package io.pdfworks.jobs;

import jakarta.persistence.EnumeratedValue;
import java.util.Locale;

/** Each queue has both. */
public enum Lane {
  /** For a caller who is waiting for the result. */
  PRIORITY,
  STANDARD;

  @EnumeratedValue private final String stored = name().toLowerCase(Locale.ROOT);

  public String stored() {
    return stored;
  }
}
