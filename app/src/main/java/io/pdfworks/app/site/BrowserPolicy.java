package io.pdfworks.app.site;

import io.pdfworks.platform.Settings;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.regex.Pattern;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/** The headers with which the browser itself enforces that files stay on the device. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE)
class BrowserPolicy extends OncePerRequestFilter {
  private static final String PAGE =
      String.join(
          "; ",
          "default-src 'self'",
          "script-src 'self' 'wasm-unsafe-eval'",
          "style-src 'self' 'unsafe-inline'",
          "img-src 'self' blob: data:",
          "font-src 'self' data:",
          "worker-src 'self'",
          "connect-src 'self'",
          "object-src 'none'",
          "base-uri 'none'",
          "frame-ancestors 'none'",
          "form-action 'self'");

  /**
   * No {@code 'self'}: the Worker that sees the files can neither fetch nor import, even from us.
   */
  private static final String ENGINE_WORKER =
      "default-src 'none'; script-src 'unsafe-eval' 'wasm-unsafe-eval'";

  private static final Pattern ENGINE_WORKER_PATH =
      Pattern.compile("/assets/engine\\.worker-[^/]*\\.js");

  private final boolean isBehindTls;

  BrowserPolicy(Settings settings) {
    isBehindTls = String.valueOf(settings.web().baseUrl()).startsWith("https:");
  }

  @Override
  protected void doFilterInternal(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws ServletException, IOException {
    boolean engineWorker = ENGINE_WORKER_PATH.matcher(request.getServletPath()).matches();
    response.setHeader("Content-Security-Policy", engineWorker ? ENGINE_WORKER : PAGE);
    response.setHeader("X-Content-Type-Options", "nosniff");
    response.setHeader("Referrer-Policy", "no-referrer");
    response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
    // With the one above, this lets the engine's Worker share memory, and so wait for pdf.js.
    response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
    if (isBehindTls) {
      response.setHeader("Strict-Transport-Security", "max-age=31536000");
    }
    chain.doFilter(request, response);
  }
}
