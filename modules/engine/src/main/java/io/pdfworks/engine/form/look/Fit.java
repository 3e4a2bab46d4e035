package io.pdfworks.engine.form.look;

/** How a value sits in its box. */
public enum Fit {
  WHOLE,
  /** It is all there, but smaller than the form asks. */
  SHRUNK,
  CUT_OFF
}
