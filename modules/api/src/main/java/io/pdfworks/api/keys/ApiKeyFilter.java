package io.pdfworks.api.keys;

import static java.util.Objects.requireNonNullElse;

import io.pdfworks.platform.Caller;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.http.HttpHeaders;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.authority.SimpleGrantedAuthority;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.web.filter.OncePerRequestFilter;

/** Turns a bearer key into the request's {@link Caller}. Whether one is needed is decided later. */
final class ApiKeyFilter extends OncePerRequestFilter {
  private static final Pattern BEARER = Pattern.compile("(?i:bearer) +(pk_\\w{1,100}) *");

  private final ApiKeys keys;

  ApiKeyFilter(ApiKeys keys) {
    this.keys = keys;
  }

  @Override
  protected void doFilterInternal(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws ServletException, IOException {
    Matcher bearer =
        BEARER.matcher(requireNonNullElse(request.getHeader(HttpHeaders.AUTHORIZATION), ""));
    if (bearer.matches()) {
      keys.authenticate(bearer.group(1), request.getRemoteAddr()).ifPresent(ApiKeyFilter::signIn);
    }
    chain.doFilter(request, response);
  }

  private static void signIn(Caller caller) {
    var scopes =
        caller.scopes().stream()
            .map(scope -> new SimpleGrantedAuthority(scope.wireName()))
            .toList();
    SecurityContextHolder.getContext()
        .setAuthentication(UsernamePasswordAuthenticationToken.authenticated(caller, null, scopes));
  }
}
