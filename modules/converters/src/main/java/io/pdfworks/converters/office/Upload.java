package io.pdfworks.converters.office;

import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.ToolException.Code;
import java.io.IOException;
import java.nio.file.Path;

/**
 * A user's file inside the sandbox.
 *
 * @param name for messages
 * @param password empty for none
 */
public record Upload(Path path, String name, String password) {
  /** Finds out what it is. It is refused unless it is an office file within the limits. */
  public Findings examine() throws IOException {
    return Examination.of(this);
  }

  /** The message goes on from the file's name. */
  public ToolException refusal(Code code, String predicate) {
    return new ToolException(
        code, "file[0]", (name.isBlank() ? "The file " : "“" + name + "” ") + predicate);
  }

  public ToolException damaged() {
    return refusal(
        Code.CORRUPT_FILE,
        "is damaged and cannot be opened. Open it in the program that made it, and save it again.");
  }

  ToolException locked() {
    return password.isEmpty()
        ? refusal(Code.PASSWORD_REQUIRED, "is locked. Enter its password.")
        : refusal(Code.PASSWORD_INCORRECT, "does not open with that password. Enter it again.");
  }

  public ToolException unsupported(String what) {
    return refusal(Code.UNSUPPORTED_FILE_TYPE, "is " + what);
  }

  @Override
  public String toString() {
    return "Upload";
  }
}
