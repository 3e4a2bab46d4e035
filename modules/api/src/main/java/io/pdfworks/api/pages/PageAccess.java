package io.pdfworks.api.pages;

import static org.springframework.http.HttpMethod.GET;

import io.pdfworks.accounts.Sessions;
import io.pdfworks.api.errors.ErrorAnswers;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.Problem;
import jakarta.servlet.http.HttpServletRequest;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.http.SessionCreationPolicy;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.authentication.AnonymousAuthenticationFilter;

/**
 * Who may use which of the pages' routes. One that is not listed is closed. No key is read here,
 * and no cookie under /v1. A workspace's own routes check the role in the workspace that they name.
 */
@Configuration(proxyBeanMethods = false)
class PageAccess {
  /** What a session can have. */
  enum Right {
    SIGNED_IN,
    /** The files and jobs of the owner that it works for. */
    WORK,
    /** That owner's envelopes and templates, which a guest cannot have. */
    SEND,
    /** That owner's plan, keys and webhooks. */
    MANAGE,
    STAFF_READ,
    STAFF_WRITE
  }

  private static final Problem NO_SESSION =
      new Problem(
          ErrorCode.UNAUTHENTICATED,
          "The session's cookie or its X-CSRF-Token is missing or no longer valid. Allow cookies for this site, and sign in again.");
  private static final Problem ROLE_TOO_LOW =
      new Problem(ErrorCode.FORBIDDEN, "Your role does not allow this. Ask an admin.");

  @Bean
  SecurityFilterChain pageRules(HttpSecurity http, SessionFinder finder, ErrorAnswers errors) {
    return http.securityMatcher("/internal/**")
        .addFilterBefore(new SessionFilter(finder), AnonymousAuthenticationFilter.class)
        .authorizeHttpRequests(routes ->
            routes
                .requestMatchers(
                    "/internal/setup",
                    "/internal/session",
                    "/internal/sign-up",
                    "/internal/sign-in",
                    "/internal/password/*",
                    "/internal/invitation/*",
                    "/internal/plans")
                .permitAll()
                .requestMatchers(
                    "/internal/documents/**",
                    "/internal/jobs/**",
                    "/internal/batches/**",
                    "/internal/usage/**")
                .hasAuthority(Right.WORK.name())
                .requestMatchers("/internal/account/**", "/internal/workspaces/**")
                .hasAuthority(Right.SIGNED_IN.name())
                .requestMatchers("/internal/envelopes/**", "/internal/templates/**")
                .hasAuthority(Right.SEND.name())
                .requestMatchers(
                    "/internal/billing/**", "/internal/keys/**", "/internal/webhook-endpoints/**")
                .hasAuthority(Right.MANAGE.name())
                .requestMatchers(GET, "/internal/admin/**")
                .hasAuthority(Right.STAFF_READ.name())
                .requestMatchers("/internal/admin/**")
                .hasAuthority(Right.STAFF_WRITE.name())
                .anyRequest()
                .access((_, _) -> {
                  throw new ApiException(ErrorCode.NOT_FOUND, "There is no such route.");
                }))
        .exceptionHandling(refusals ->
            refusals
                .authenticationEntryPoint(
                    (request, response, _) -> errors.send(NO_SESSION, request, response))
                .accessDeniedHandler(
                    (request, response, _) -> errors.send(denial(request), request, response)))
        .sessionManagement(
            sessions -> sessions.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
        // Spring's token needs a servlet session or a second cookie, and may be sought in an
        // upload.
        .csrf(AbstractHttpConfigurer::disable)
        .logout(AbstractHttpConfigurer::disable)
        .build();
  }

  private static Problem denial(HttpServletRequest request) {
    if (request.getAttribute(Sessions.VISITOR) instanceof Sessions.Visitor visitor) {
      return visitor.owesMfa() ? Sessions.MFA_OWED : ROLE_TOO_LOW;
    }
    return NO_SESSION;
  }
}
