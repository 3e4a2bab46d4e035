package io.pdfworks.app.cluster;

import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.Settings;
import jakarta.servlet.FilterChain;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/** A worker answers probes and scrapes, and nothing else. */
@Component
@Order(-103) // inside the filter that turns faults into answers
class WorkerDoor extends OncePerRequestFilter {
  private final boolean serves;

  WorkerDoor(Settings settings) {
    serves = settings.node().role().serves();
  }

  @Override
  protected boolean shouldNotFilter(HttpServletRequest request) {
    return serves || request.getServletPath().matches("/health/\\w+|/metrics");
  }

  @Override
  protected void doFilterInternal(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain) {
    throw new ApiException(
        ErrorCode.NOT_FOUND,
        "This node only runs jobs (PDFWORKS_ROLE). Send requests to a web node.");
  }
}
