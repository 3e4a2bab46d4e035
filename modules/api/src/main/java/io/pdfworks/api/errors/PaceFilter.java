package io.pdfworks.api.errors;

import io.pdfworks.platform.Settings;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

@Component
@Order(-107)
class PaceFilter extends OncePerRequestFilter {
  private final Duration patience;

  PaceFilter(Settings settings) {
    patience = settings.api().uploadPatience();
  }

  @Override
  protected void doFilterInternal(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws ServletException, IOException {
    chain.doFilter(
        new HttpServletRequestWrapper(request) {
          private @Nullable PacedBody body;

          @Override
          public ServletInputStream getInputStream() throws IOException {
            if (body == null) {
              body = new PacedBody(super.getInputStream(), patience);
            }
            return body;
          }
        },
        response);
  }
}
