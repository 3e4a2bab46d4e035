package io.pdfworks.api.errors;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.engine.ToolException;
import io.pdfworks.platform.ApiError;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.Problem;
import io.pdfworks.platform.PublicAddress;
import io.pdfworks.platform.Redacted;
import io.pdfworks.platform.RequestId;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import org.springframework.web.ErrorResponse;
import tools.jackson.databind.json.JsonMapper;

/** The one place where the error envelope is written. */
@Component
public class ErrorAnswers {
  private static final Logger log = LoggerFactory.getLogger(ErrorAnswers.class);
  private static final String RETRY_AFTER_SECONDS = "5";

  /** The body of every error. */
  @Schema(name = "ErrorEnvelope")
  public record Envelope(ApiError error) {}

  private final JsonMapper json;
  private final PublicAddress address;

  ErrorAnswers(JsonMapper json, PublicAddress address) {
    this.json = json;
    this.address = address;
  }

  public void send(Problem problem, HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    send(new Refusal(problem), request, response);
  }

  void sendFault(Throwable fault, HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    Refusal refusal = Refusals.of(fault);
    boolean isForeseen =
        fault instanceof ApiException
            || (fault instanceof ToolException && refusal.status() == 503);
    if (refusal.status() >= 500 && !isForeseen) {
      // What fails in storage names blobs by id; anything else may quote the request.
      log.error("The request failed", fault instanceof IOException ? fault : Redacted.of(fault));
    }
    if (fault instanceof ErrorResponse standard) {
      standard
          .getHeaders()
          .forEach((name, values) -> response.setHeader(name, String.join(", ", values)));
    }
    send(refusal, request, response);
  }

  void send(Refusal refusal, HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    byte[] body = body(refusal, request, response).getBytes(UTF_8);
    response.resetBuffer();
    response.setContentLength(body.length);
    response.getOutputStream().write(body);
  }

  /** Sets the status and the headers, and gives the body. */
  String body(Refusal refusal, HttpServletRequest request, HttpServletResponse response) {
    int status = refusal.status();
    response.setStatus(status);
    response.setContentType(MediaType.APPLICATION_JSON_VALUE);
    response.setHeader(RequestId.HEADER, RequestId.of(request));
    response.setHeader(HttpHeaders.CACHE_CONTROL, "no-store");
    response.setHeader(HttpHeaders.CONTENT_DISPOSITION, null);
    if (status == 401) {
      response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
    } else if ((status == 429 || status == 503)
        && !response.containsHeader(HttpHeaders.RETRY_AFTER)) {
      response.setHeader(HttpHeaders.RETRY_AFTER, RETRY_AFTER_SECONDS);
    }
    return json.writeValueAsString(
        new Envelope(ApiError.of(refusal.problem(), RequestId.of(request), address)));
  }
}
