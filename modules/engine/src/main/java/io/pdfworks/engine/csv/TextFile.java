package io.pdfworks.engine.csv;

import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.read.InputFile;
import io.pdfworks.engine.run.Wording;

/** Reads a whole file as text, in whichever encoding it was saved. */
public final class TextFile {
  private static final int MOST_BYTES = 16 << 20;

  private TextFile() {}

  /**
   * Null characters that are left show that the file is no text.
   *
   * @param kind for a refusal, such as {@code a CSV}
   */
  public static String read(InputFile file, String kind) {
    file.requireContent();
    if (file.length() > MOST_BYTES) {
      throw file.refusal(
          ToolException.Code.FILE_TOO_LARGE,
          "is larger than "
              + Wording.size(MOST_BYTES)
              + ", which is the limit for "
              + kind
              + ". Split it.");
    }
    byte[] data = new byte[(int) file.length()];
    file.read(0, data, 0, data.length);
    String text = Encodings.decode(data).replace("\ufeff", "");
    // DOS ends a file with Ctrl-Z, and some exports pad theirs with zeros.
    int end = text.length();
    while (end > 0 && (text.charAt(end - 1) == '\0' || text.charAt(end - 1) == '\u001a')) {
      end--;
    }
    return text.substring(0, end);
  }

  /** Whether what was read has the control codes of a file that is no text. */
  public static boolean isBinary(String text) {
    long controls = text.chars().filter(c -> c < '\b' || (c > '\r' && c < '\u001b')).count();
    return text.indexOf('\0') >= 0 || 50 * controls > text.length();
  }
}
