package io.pdfworks.app.telemetry;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.Settings;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.security.MessageDigest;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
class MetricsController {
  private final PrometheusMeterRegistry meters;
  private final Backlogs backlogs;
  private final @Nullable String token;

  MetricsController(PrometheusMeterRegistry meters, Backlogs backlogs, Settings settings) {
    this.meters = meters;
    this.backlogs = backlogs;
    this.token = settings.node().metricsToken();
  }

  @GetMapping("/metrics")
  void scrape(HttpServletRequest request, HttpServletResponse response) throws IOException {
    String given = String.valueOf(request.getHeader(HttpHeaders.AUTHORIZATION));
    if (token == null
        || !MessageDigest.isEqual(given.getBytes(UTF_8), ("Bearer " + token).getBytes(UTF_8))) {
      throw new ApiException(
          ErrorCode.UNAUTHENTICATED, "Send PDFWORKS_METRICS_TOKEN as a bearer token.");
    }
    backlogs.read();
    response.setContentType("text/plain; version=0.0.4; charset=utf-8");
    meters.scrape(response.getOutputStream());
  }
}
