package io.pdfworks.api.errors;

import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.Problem;

/** A problem and the status that it is sent with, which HTTP sometimes dictates. */
record Refusal(int status, Problem problem) {
  Refusal(Problem problem) {
    this(problem.code().status(), problem);
  }

  /** For a failure of which only the status is known. */
  static Refusal ofStatus(int status) {
    return new Refusal(
        status,
        switch (status) {
          case 404 ->
              new Problem(ErrorCode.NOT_FOUND, "There is no such route. /docs lists them all.");
          case 405 -> invalid("This route does not take that method. /docs lists those it takes.");
          case 406 ->
              invalid("This route answers with JSON. Allow application/json in the Accept header.");
          case 408 -> PacedBody.TOO_SLOW;
          case 416 -> invalid("The Range header lies outside the file. Leave it out.");
          case 500 -> Problem.INTERNAL;
          case 503 ->
              new Problem(
                  ErrorCode.UNAVAILABLE,
                  "The server cannot reach its database or storage. Try again shortly.");
          default ->
              invalid(
                  "The request is not well-formed HTTP. Check its URL, and its headers and their length.");
        });
  }

  static Problem invalid(String message) {
    return new Problem(ErrorCode.INVALID_REQUEST, message);
  }
}
