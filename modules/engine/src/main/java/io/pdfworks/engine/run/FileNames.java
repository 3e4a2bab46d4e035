package io.pdfworks.engine.run;

import java.util.Locale;

/** Makes names for results out of the names of inputs, which are whatever a client sent. */
public final class FileNames {
  /** Two of these and a number still fit a file system's 255 bytes, in any script. */
  private static final int LONGEST_PIECE = 38;

  private static final String UNSAFE = "/\\:*?\"<>|";

  /** The extensions that a conversion's own takes the place of. */
  private static final String CONVERTED =
      " doc docx odt rtf txt xls xlsx ods csv tsv ppt pptx odp md markdown htm html ";

  private FileNames() {}

  /** Without its folders and its {@code .pdf}. */
  public static String title(String name) {
    String base = name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
    boolean hasExtension = base.regionMatches(true, base.length() - 4, ".pdf", 0, 4);
    String title = hasExtension ? base.substring(0, base.length() - 4) : base;
    return title.isBlank() ? "document" : title;
  }

  public static String stem(String name) {
    int dot = name.lastIndexOf('.');
    boolean isConverted =
        dot > 0 && CONVERTED.contains(" " + name.substring(dot + 1).toLowerCase(Locale.ROOT) + " ");
    String stem = safe(title(isConverted ? name.substring(0, dot) : name), 2 * LONGEST_PIECE);
    return stem.isEmpty() ? "document" : stem;
  }

  /**
   * Numbered so that the names sort in order, with a label that says what the part holds. It has no
   * extension.
   */
  public static String part(String stem, int number, int of, String label) {
    String tail = safe(label, LONGEST_PIECE);
    return safe(stem, LONGEST_PIECE)
        + "-"
        + Wording.padded(number, Integer.toString(of).length())
        + (tail.isEmpty() ? "" : "-" + tail);
  }

  /** The text without what a file system, a shell or a reader would take for something else. */
  public static String safe(String text, int longest) {
    StringBuilder safe = new StringBuilder();
    for (char c : Wording.shortened(text.trim(), longest).toCharArray()) {
      boolean reordersText = (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
      boolean hides = c == '.' && safe.isEmpty();
      safe.append(
          Character.isISOControl(c) || reordersText || hides || UNSAFE.indexOf(c) >= 0 ? '_' : c);
    }
    return safe.toString().trim();
  }
}
