package io.pdfworks.api.errors;

import io.pdfworks.platform.Redacted;
import io.pdfworks.platform.RequestId;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.slf4j.MDC;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.util.DisconnectedClientHelper;

/** Gives each request its id, and answers for what other filters throw. */
@Component
@Order(-104) // inside Spring's request context (-105), outside Spring Security (-100)
class RequestFilter extends OncePerRequestFilter {
  private final ErrorAnswers errors;

  RequestFilter(ErrorAnswers errors) {
    this.errors = errors;
  }

  @Override
  protected void doFilterInternal(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws ServletException, IOException {
    response.setHeader(RequestId.HEADER, RequestId.of(request));
    MDC.put(RequestId.LOGGED, RequestId.of(request));
    try {
      chain.doFilter(request, response);
    } catch (ServletException | IOException | RuntimeException fault) {
      if (!response.isCommitted()) {
        errors.sendFault(fault, request, response);
      } else if (!DisconnectedClientHelper.isClientDisconnectedException(fault)) {
        throw new IOException(RequestId.of(request) + " failed in mid-answer", Redacted.of(fault));
      }
    } finally {
      MDC.remove(RequestId.LOGGED);
    }
  }
}
