package io.pdfworks.engine.options;

/** Which way a sheet lies. */
public enum Orientation {
  AUTO,
  PORTRAIT,
  LANDSCAPE
}
