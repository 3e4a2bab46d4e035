package io.pdfworks.engine.scene;

import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.read.InputFile;

/** Content of which it cannot be said with confidence what it draws. */
public final class UnreadableContentException extends RuntimeException {
  private final boolean isPastLimit;

  /** The reason goes on from "its content": {@code "is cut off"}. */
  UnreadableContentException(String reason, boolean isPastLimit) {
    super(reason);
    this.isPastLimit = isPastLimit;
  }

  /**
   * @param page from 1, or 0 for content that belongs to no page
   */
  public ToolException refusal(InputFile file, int page) {
    return file.refusal(
        isPastLimit ? ToolException.Code.LIMIT_EXCEEDED : ToolException.Code.CORRUPT_FILE,
        "cannot be read with confidence: "
            + (page == 0 ? "content that no page shows " : "the content of page " + page + " ")
            + getMessage()
            + (page == 0
                ? ". Print it to a new PDF, and try again."
                : ". Delete that page or print it to a new PDF, and try again."));
  }
}
