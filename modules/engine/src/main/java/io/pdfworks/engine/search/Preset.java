package io.pdfworks.engine.search;

/** Kinds of personal data that are known by their shape. */
public enum Preset {
  EMAIL,
  PHONE,
  SSN,
  CARD,
  IBAN,
  DATE
}
