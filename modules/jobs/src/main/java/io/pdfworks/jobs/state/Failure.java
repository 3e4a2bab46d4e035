package io.pdfworks.jobs.state;

import static java.util.Objects.requireNonNullElse;

import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.Problem;
import io.pdfworks.platform.SealedText;
import jakarta.persistence.Convert;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import org.jspecify.annotations.Nullable;

/** A job's error as it is stored. The code outlives the words, which may name a file. */
@Embeddable
record Failure(
    @Enumerated(EnumType.STRING) ErrorCode errorCode,
    @Convert(converter = SealedText.class) @Nullable String errorParam,
    @Convert(converter = SealedText.class) @Nullable String errorMessage) {

  static Failure of(Problem problem) {
    return new Failure(problem.code(), problem.param(), problem.message());
  }

  /** As against the file's or the options' fault, which another try would meet again. */
  boolean isTheServers() {
    return errorCode.status() >= 500 || errorCode == ErrorCode.CONVERSION_FAILED;
  }

  Failure withoutWords() {
    return new Failure(errorCode, null, null);
  }

  Problem problem() {
    return new Problem(
        errorCode, errorParam, requireNonNullElse(errorMessage, errorCode.meaning()));
  }
}
