package io.pdfworks.api.pages;

import io.pdfworks.accounts.Guests;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.Scope;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.web.filter.OncePerRequestFilter;

/** Turns a guest's cookie into the request's {@link Caller}, or refuses the request. */
final class GuestFilter extends OncePerRequestFilter {
  private static final Set<String> READING = Set.of("GET", "HEAD");
  private static final Set<Scope> SCOPES =
      Set.of(Scope.DOCUMENTS_READ, Scope.DOCUMENTS_WRITE, Scope.JOBS_READ, Scope.JOBS_WRITE);

  private final GuestPolicy policy;
  private final Guests guests;

  GuestFilter(GuestPolicy policy, Guests guests) {
    this.policy = policy;
    this.guests = guests;
  }

  @Override
  protected void doFilterInternal(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws ServletException, IOException {
    policy.requireAdmitted(request);
    UUID owner =
        GuestCookie.in(request)
            .filter(
                cookie -> READING.contains(request.getMethod()) || cookie.isConfirmedBy(request))
            .flatMap(cookie -> guests.ownerOf(cookie.token()))
            .orElseThrow(GuestFilter::noSession);
    var caller = new Caller(owner, null, SCOPES, false);
    SecurityContextHolder.getContext()
        .setAuthentication(
            UsernamePasswordAuthenticationToken.authenticated(caller, null, List.of()));
    chain.doFilter(request, response);
  }

  private static ApiException noSession() {
    return new ApiException(
        ErrorCode.UNAUTHENTICATED,
        "The session's cookie or its X-CSRF-Token is missing or no longer valid. Allow cookies for this site, and try again.");
  }
}
