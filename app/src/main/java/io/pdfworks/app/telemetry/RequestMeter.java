package io.pdfworks.app.telemetry;

import io.micrometer.core.instrument.MeterRegistry;
import io.opentelemetry.api.trace.SpanKind;
import io.opentelemetry.api.trace.Tracer;
import io.pdfworks.platform.RequestId;
import io.pdfworks.platform.Trace;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.servlet.HandlerMapping;

/** Times and traces calls by their route's pattern, which holds nothing of the caller's. */
@Component
@Order(-108)
class RequestMeter extends OncePerRequestFilter {
  private final MeterRegistry meters;
  private final Tracer tracer;

  RequestMeter(MeterRegistry meters, Tracer tracer) {
    this.meters = meters;
    this.tracer = tracer;
  }

  @Override
  protected boolean shouldNotFilter(HttpServletRequest request) {
    String path = request.getServletPath();
    return !path.startsWith("/v1/") && !path.startsWith("/internal/");
  }

  @Override
  protected void doFilterInternal(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws ServletException, IOException {
    long begun = System.nanoTime();
    try (var trace =
        new Trace(
            tracer.spanBuilder("request").setSpanKind(SpanKind.SERVER),
            request.getHeader(Trace.HEADER))) {
      chain.doFilter(request, response);
      String route = routeOf(request);
      String status = String.valueOf(response.getStatus());
      trace
          .span()
          .updateName(route)
          .setAttribute("http.response.status_code", response.getStatus())
          .setAttribute("pdfworks.request_id", RequestId.of(request));
      if (response.getStatus() >= 500) {
        Trace.fail(status);
      }
      meters
          .timer("pdfworks.request.duration", "route", route, "status", status)
          .record(System.nanoTime() - begun, TimeUnit.NANOSECONDS);
    }
  }

  /** A caller can make up any method, and each would be a series of its own. */
  private static String routeOf(HttpServletRequest request) {
    Object pattern = request.getAttribute(HandlerMapping.BEST_MATCHING_PATTERN_ATTRIBUTE);
    return pattern != null && request.getMethod().matches("GET|HEAD|POST|PUT|PATCH|DELETE")
        ? request.getMethod() + " " + pattern
        : "no route";
  }
}
