package io.pdfworks.platform;

import jakarta.servlet.http.HttpServletRequest;

/** Names a request in its answer, in the log, and on the job it made. */
public final class RequestId {
  public static final String HEADER = "X-Request-Id";

  /** Its name in the log's context. */
  public static final String LOGGED = "requestId";

  private RequestId() {}

  public static String of(HttpServletRequest request) {
    if (request.getAttribute(HEADER) instanceof String known) {
      return known;
    }
    String id = IdKind.REQUEST.format(IdKind.newUuid());
    request.setAttribute(HEADER, id);
    return id;
  }
}
