package io.pdfworks.wasm;

/** What {@code String} does on a JVM, where TeaVM's does otherwise. */
public final class Strings {
  private Strings() {}

  /** TeaVM's takes only spaces for blank, and no tab or line end. */
  public static boolean isBlank(String text) {
    return text.strip().isEmpty();
  }
}
