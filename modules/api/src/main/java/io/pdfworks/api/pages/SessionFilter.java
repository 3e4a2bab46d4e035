package io.pdfworks.api.pages;

import io.pdfworks.accounts.Sessions;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Set;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.authority.SimpleGrantedAuthority;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.web.filter.OncePerRequestFilter;

/** Turns a cookie into the request's {@link Caller}. For a change, it needs its CSRF token too. */
final class SessionFilter extends OncePerRequestFilter {
  private static final Set<String> READING = Set.of("GET", "HEAD");

  private final SessionFinder finder;

  SessionFilter(SessionFinder finder) {
    this.finder = finder;
  }

  @Override
  protected void doFilterInternal(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws ServletException, IOException {
    // Even a request that carries no cookie could have the browser's replaced.
    String site = request.getHeader("Sec-Fetch-Site");
    if (site != null && !site.equals("same-origin") && !site.equals("none")) {
      throw new ApiException(
          ErrorCode.UNAUTHENTICATED,
          "Only this server's own pages may use this route. Programs use /v1 with a key.");
    }
    finder
        .in(request)
        .filter(
            found -> READING.contains(request.getMethod()) || found.cookie().isConfirmedBy(request))
        .ifPresent(found -> {
          request.setAttribute(Sessions.VISITOR, found.visitor());
          var rights =
              found.rights().stream()
                  .map(right -> new SimpleGrantedAuthority(right.name()))
                  .toList();
          SecurityContextHolder.getContext()
              .setAuthentication(
                  UsernamePasswordAuthenticationToken.authenticated(found.caller(), null, rights));
        });
    chain.doFilter(request, response);
  }
}
