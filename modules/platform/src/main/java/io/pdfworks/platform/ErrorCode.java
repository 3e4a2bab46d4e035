package io.pdfworks.platform;

import jakarta.persistence.EnumeratedValue;
import java.util.Locale;

/** The codes of the error envelope. Clients rely on them: add, but never rename or remove. */
public enum ErrorCode {
  INVALID_REQUEST(400, "The request is malformed, or a field is missing or unknown."),
  INVALID_OPTION(400, "A tool's option is unknown, missing, or has a value it does not take."),
  UNAUTHENTICATED(
      401, "The API key, the session or the signed link is missing, wrong or no longer valid."),
  QUOTA_EXCEEDED(402, "The plan's tasks or envelopes for the period are used."),
  SPEND_CAP_REACHED(402, "The task would take the key past its spend cap."),
  MISSING_SCOPE(403, "The API key lacks a scope that the route needs."),
  IP_NOT_ALLOWED(403, "The request's address is not on the API key's allow-list."),
  FORBIDDEN(403, "The user's role, or the state of their account, does not allow this."),
  VERIFICATION_REQUIRED(403, "The user has not verified their address, or the signer their code."),
  CONSENT_REQUIRED(403, "The signer has not agreed to use electronic records and signatures."),
  MFA_REQUIRED(403, "A second factor has to be entered, or set up."),
  NOT_FOUND(404, "There is no such route or id, or the id is another owner's."),
  UNKNOWN_TOOL(404, "No tool has this slug. GET /v1/tools lists them."),
  UPLOAD_TOO_SLOW(408, "The request's body stalled, or arrived too slowly."),
  INVALID_STATE(409, "What the request names is not in a state that allows this."),
  NOT_YOUR_TURN(409, "A signer or approver ahead of this one has yet to finish."),
  IDEMPOTENCY_IN_PROGRESS(409, "A request with this Idempotency-Key is still running."),
  DOCUMENT_EXPIRED(410, "The document's retention ran out and it was shredded."),
  FILE_TOO_LARGE(413, "A file is larger than this server takes."),
  UNSUPPORTED_FILE_TYPE(415, "The tool does not take this kind of file, judged by its content."),
  EMPTY_FILE(422, "A file has no bytes."),
  CORRUPT_FILE(422, "A file is damaged beyond repair."),
  PASSWORD_REQUIRED(422, "A file is locked and no password was given."),
  PASSWORD_INCORRECT(422, "The password does not open the file."),
  PAGE_OUT_OF_RANGE(422, "The options name a page that the file does not have."),
  NO_PAGES_LEFT(422, "The result would have no pages."),
  NO_MATCHES(422, "The file holds nothing of what the tool looks for."),
  LIMIT_EXCEEDED(422, "The work is past one of this server's limits, which the message names."),
  REDACTION_VERIFICATION_FAILED(
      422, "Something to be removed was still found in the result, which was discarded."),
  CONVERSION_FAILED(422, "The program that converts the file refused it, or broke down on it."),
  IDEMPOTENCY_KEY_REUSED(422, "The Idempotency-Key was used for another request."),
  RATE_LIMITED(429, "There have been too many requests or attempts. Wait, and try again."),
  QUEUE_FULL(429, "Too many jobs are waiting. Try again after Retry-After seconds."),
  INTERNAL_ERROR(500, "A fault in the server. Its log has the details under the request id."),
  UNAVAILABLE(
      503,
      "The database or the file storage is full or cannot be reached, or the server lacks a tool's program.");

  @EnumeratedValue private final String wireName = name().toLowerCase(Locale.ROOT);
  private final int status;
  private final String meaning;

  ErrorCode(int status, String meaning) {
    this.status = status;
    this.meaning = meaning;
  }

  public String wireName() {
    return wireName;
  }

  public int status() {
    return status;
  }

  public String meaning() {
    return meaning;
  }

  /** The envelope's {@code type}: the family that a client can handle as one. */
  public String type() {
    return switch (status) {
      case 401 -> "authentication_error";
      case 402 -> "quota_error";
      case 403 -> "permission_error";
      case 422 -> "processing_error";
      case 429 -> "rate_limit_error";
      case 500, 503 -> "api_error";
      default -> "invalid_request_error";
    };
  }
}
