package io.pdfworks.engine.search;

import io.pdfworks.engine.ToolException;
import java.util.Locale;

/** Names a thing that is searched for by its place in the options, and so gives nothing away. */
public record Needle(Kind kind, int index) {
  /** A phrase is text that a region removed, which is then looked for in the rest of the file. */
  public enum Kind {
    TERM,
    PATTERN,
    PRESET,
    PHRASE
  }

  /** Such as {@code terms[0]}. */
  public String param() {
    return kind.name().toLowerCase(Locale.ROOT) + "s[" + index + "]";
  }

  ToolException malformed(String fault) {
    return refusal(
        "is not a regular expression in RE2's syntax: "
            + fault
            + ". Correct it, or search for it as a term.");
  }

  ToolException refusal(String complaint) {
    String noun = kind == Kind.PATTERN ? "Pattern " : "Term ";
    return new ToolException(
        ToolException.Code.INVALID_OPTION, param(), noun + (index + 1) + " " + complaint);
  }
}
