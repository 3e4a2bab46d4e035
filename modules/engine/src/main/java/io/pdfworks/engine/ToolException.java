package io.pdfworks.engine;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A refusal that the user can act on; trying again will not help. The message gives the cause and
 * the remedy. It may name a file, so it is shown and never logged.
 */
public final class ToolException extends RuntimeException {
  /** The codes of the error envelope that the engine raises. */
  public enum Code {
    INVALID_REQUEST,
    INVALID_OPTION,
    UNKNOWN_TOOL,
    FILE_TOO_LARGE,
    UNSUPPORTED_FILE_TYPE,
    EMPTY_FILE,
    CORRUPT_FILE,
    PASSWORD_REQUIRED,
    PASSWORD_INCORRECT,
    PAGE_OUT_OF_RANGE,
    NO_PAGES_LEFT,
    NO_MATCHES,
    LIMIT_EXCEEDED,
    REDACTION_VERIFICATION_FAILED,
    CONVERSION_FAILED,
    UNAVAILABLE;

    /** As the error envelope spells it. */
    public String wireName() {
      return name().toLowerCase(Locale.ROOT);
    }

    /** The error envelope's {@code type}. */
    public String type() {
      return switch (this) {
        case INVALID_REQUEST, INVALID_OPTION, UNKNOWN_TOOL, FILE_TOO_LARGE, UNSUPPORTED_FILE_TYPE ->
            "invalid_request_error";
        case UNAVAILABLE -> "api_error";
        default -> "processing_error";
      };
    }
  }

  private final Code code;
  private final @Nullable String param;

  public ToolException(Code code, @Nullable String param, String message) {
    super(message);
    this.code = code;
    this.param = param;
  }

  public Code code() {
    return code;
  }

  /** The option at fault ({@code pages}, {@code order[2].page}) or the file ({@code file[0]}). */
  public @Nullable String param() {
    return param;
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
