package io.pdfworks.api.errors;

import io.pdfworks.platform.AddressRange;
import io.pdfworks.platform.Settings;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.InetAddress;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/** Puts the client's address in the place of a trusted proxy's. */
@Component
@Order(-106)
class ProxyFilter extends OncePerRequestFilter {
  private final List<AddressRange> proxies;

  ProxyFilter(Settings settings) {
    proxies = settings.api().trustedProxies();
  }

  @Override
  protected void doFilterInternal(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws ServletException, IOException {
    String client = clientOf(request);
    chain.doFilter(
        client.equals(request.getRemoteAddr())
            ? request
            : new HttpServletRequestWrapper(request) {
              @Override
              public String getRemoteAddr() {
                return client;
              }
            },
        response);
  }

  /**
   * Each proxy appends whom it heard from, so all before the last stranger is that stranger's word.
   */
  private String clientOf(HttpServletRequest request) {
    String client = request.getRemoteAddr();
    List<String> hops =
        Collections.list(request.getHeaders("X-Forwarded-For")).stream()
            .flatMap(line -> Stream.of(line.split(",", -1)))
            .toList();
    for (int at = hops.size() - 1; at >= 0 && AddressRange.anyHolds(proxies, client); at--) {
      client = addressIn(hops.get(at).strip());
    }
    return client;
  }

  /** Some proxies add the port. */
  private static String addressIn(String hop) {
    try {
      return InetAddress.ofLiteral(hop.replaceFirst("^(\\[.*]|[\\d.]+):\\d+$", "$1"))
          .getHostAddress();
    } catch (IllegalArgumentException _) {
      return "unknown";
    }
  }
}
