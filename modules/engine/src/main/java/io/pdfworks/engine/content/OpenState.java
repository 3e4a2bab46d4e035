package io.pdfworks.engine.content;

import io.pdfworks.engine.cos.Bytes;

/**
 * What content leaves open, for whoever draws after it.
 *
 * @param missingSaves how many {@code q} must go in front, so that its stray {@code Q}s restore
 *     only those
 * @param openSaves how many {@code Q} must follow to undo the rest of its own and of those
 * @param openMarks how many {@code EMC} it lacks
 */
public record OpenState(
    int missingSaves, int openSaves, int openMarks, boolean inText, boolean inPath) {
  /** The operators that close it all. The line break ends a comment, or a keyword. */
  public String closing() {
    return "\n"
        + (inPath ? "n\n" : "")
        + (inText ? "ET\n" : "")
        + "EMC\n".repeat(openMarks)
        + "Q\n".repeat(openSaves);
  }

  public static OpenState of(Bytes content) {
    int saves = 0;
    int lowest = 0;
    int marks = 0;
    boolean inText = false;
    boolean inPath = false;
    for (Operations operations = new Operations(content); operations.next(); ) {
      switch (operations.operator()) {
        case "q" -> saves++;
        case "Q" -> lowest = Math.min(lowest, --saves);
        case "BMC", "BDC" -> marks++;
        case "EMC" -> marks = Math.max(0, marks - 1);
        case "BT" -> inText = true;
        case "ET" -> inText = false;
        case "m", "re", "W", "W*" -> inPath = true;
        case "n", "f", "F", "f*", "s", "S", "b", "b*", "B", "B*" -> inPath = false;
        default -> {}
      }
    }
    return new OpenState(-lowest, saves - lowest, marks, inText, inPath);
  }
}
