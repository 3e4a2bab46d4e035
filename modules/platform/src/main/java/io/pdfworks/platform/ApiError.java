package io.pdfworks.platform;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The inner object of the error envelope, which is also a job's {@code error}. */
public record ApiError(
    String type,
    String code,
    String message,
    @Nullable String param,
    String requestId,
    String docsUrl) {

  public static final String DOCS_PATH = "/docs/errors";

  public static ApiError of(Problem problem, String requestId, PublicAddress address) {
    ErrorCode code = problem.code();
    return new ApiError(
        code.type(),
        code.wireName(),
        problem.message(),
        problem.param(),
        requestId,
        address.url(DOCS_PATH + "/" + code.wireName()));
  }

  /** With nothing that could name a file. */
  public ApiError withoutWords() {
    return new ApiError(type, code, problem().code().meaning(), null, requestId, docsUrl);
  }

  public Problem problem() {
    return new Problem(ErrorCode.valueOf(code.toUpperCase(Locale.ROOT)), param, message);
  }
}
