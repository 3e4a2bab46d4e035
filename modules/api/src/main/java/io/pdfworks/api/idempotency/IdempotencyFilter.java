package io.pdfworks.api.idempotency;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.pdfworks.api.Callers;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.Receipts;
import io.pdfworks.platform.Secrets;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpServletResponseWrapper;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.util.ContentCachingResponseWrapper;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Runs a POST with an Idempotency-Key once, and answers its retries with what it answered. */
@Component
@Order(-98) // after the key, its scope and its rate have been checked
class IdempotencyFilter extends OncePerRequestFilter {
  private static final String RUNNING = IdempotencyFilter.class.getName();
  private static final Pattern SIGNER = Pattern.compile("/v1/sign/(\\w+)/.*");
  private static final List<String> SECRETS =
      List.of("secret", "callbackSecret", "signerToken", "code");

  private record Running(UUID claim, FingerprintedRequest request) {}

  private final Claims claims;
  private final JsonMapper json;

  IdempotencyFilter(Claims claims, JsonMapper json) {
    this.claims = claims;
    this.json = json;
  }

  @Override
  protected boolean shouldNotFilter(HttpServletRequest request) {
    return !request.getMethod().equals("POST")
        || !request.getServletPath().startsWith("/v1/")
        || request.getHeader(Receipts.HEADER) == null;
  }

  @Override
  protected void doFilterInternal(
      HttpServletRequest plain, HttpServletResponse response, FilterChain chain)
      throws ServletException, IOException {
    Matcher signer = SIGNER.matcher(plain.getServletPath());
    Caller caller = signer.matches() ? null : Callers.current().orElse(null);
    if (caller == null && !signer.matches()) {
      chain.doFilter(plain, response);
      return;
    }
    // A recipient has no owner. Their link stands for one, and their token must be the same again.
    String keyHash =
        Secrets.hash((caller == null ? signer.group(1) : caller.ownerId()) + " " + keyOf(plain));
    var request =
        new FingerprintedRequest(
            plain,
            String.valueOf(
                caller == null ? plain.getHeader(HttpHeaders.AUTHORIZATION) : caller.testMode()));
    UUID claim = claims.claim(keyHash, caller == null ? null : caller.ownerId()).orElse(null);
    if (claim == null) {
      replay(
          claims.answerTo(keyHash).orElseThrow(() -> inProgress(response)),
          request,
          response,
          chain);
      return;
    }
    try {
      run(new Running(claim, request), releasingOnRefusal(claim, response), chain);
    } finally {
      claims.release(claim);
    }
  }

  /** A caller may mend the request and send it again as soon as the refusal arrives. */
  private HttpServletResponse releasingOnRefusal(UUID claim, HttpServletResponse response) {
    return new HttpServletResponseWrapper(response) {
      @Override
      public void setStatus(int status) {
        if (status >= SC_BAD_REQUEST) {
          claims.release(claim);
        }
        super.setStatus(status);
      }
    };
  }

  /** In the transaction of the request's work, which fails if the key has gone to a retry. */
  @EventListener
  void keep(Receipts.Issued receipt) throws IOException {
    if (RequestContextHolder.getRequestAttributes() instanceof ServletRequestAttributes current
        && current.getRequest().getAttribute(RUNNING) instanceof Running running
        && !settle(running, receipt.status(), null, json.valueToTree(receipt.answer()))) {
      throw inProgress(requireNonNull(current.getResponse()));
    }
  }

  private void run(Running running, HttpServletResponse response, FilterChain chain)
      throws ServletException, IOException {
    running.request().setAttribute(RUNNING, running);
    if (running.request().getServletPath().startsWith("/v1/tools/")) {
      chain.doFilter(running.request(), response); // Its answer is a file, which its job keeps.
      return;
    }
    var held = new ContentCachingResponseWrapper(response);
    chain.doFilter(running.request(), held);
    if (held.getStatus() < HttpServletResponse.SC_MULTIPLE_CHOICES) {
      settle(
          running,
          held.getStatus(),
          held.getHeader(HttpHeaders.LOCATION),
          json.readTree(held.getContentAsByteArray()));
    }
    held.copyBodyToResponse();
  }

  private boolean settle(Running running, int status, @Nullable String location, JsonNode answer)
      throws IOException {
    if (answer instanceof ObjectNode members) {
      members.remove(SECRETS);
      if (running.request().getServletPath().endsWith("/upload-url")) {
        members.remove("url");
      }
    }
    return claims.settle(
        running.claim(),
        new Claims.Answer(running.request().fingerprint(), status, location, answer.toString()));
  }

  private static void replay(
      Claims.Answer answer,
      FingerprintedRequest request,
      HttpServletResponse response,
      FilterChain chain)
      throws ServletException, IOException {
    if (!answer.fingerprint().equals(request.fingerprint())) {
      throw new ApiException(
          ErrorCode.IDEMPOTENCY_KEY_REUSED,
          Receipts.HEADER,
          "This Idempotency-Key was used for another request within 24 hours. Give each request its own.");
    }
    response.setHeader("Idempotent-Replayed", "true");
    if (answer.status() == Receipts.TO_BE_RESUMED) {
      request.setAttribute(Receipts.RESUMED, answer.json());
      chain.doFilter(request, response);
      return;
    }
    response.setStatus(answer.status());
    response.setHeader(HttpHeaders.LOCATION, answer.location());
    response.setContentType(MediaType.APPLICATION_JSON_VALUE);
    response.getOutputStream().write(answer.json().getBytes(UTF_8));
  }

  /** Quoted or bare. */
  private static String keyOf(HttpServletRequest request) {
    String key = request.getHeader(Receipts.HEADER).strip().replaceFirst("^\"(.*)\"$", "$1");
    if (!key.matches("[ -~]{1,255}")) {
      throw ApiException.invalid(
          Receipts.HEADER,
          "An Idempotency-Key has 1 to 255 ASCII characters. A UUID makes a good one.");
    }
    return key;
  }

  private static ApiException inProgress(HttpServletResponse response) {
    response.setIntHeader(HttpHeaders.RETRY_AFTER, 1);
    return new ApiException(
        ErrorCode.IDEMPOTENCY_IN_PROGRESS,
        "A request with this Idempotency-Key is still running. Send this one again shortly, to get its answer.");
  }
}
