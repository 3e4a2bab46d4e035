package io.pdfworks.api.keys;

import io.pdfworks.api.errors.ErrorAnswers;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.Problem;
import io.pdfworks.platform.Scope;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.security.authorization.AuthorizationDecision;
import org.springframework.security.authorization.AuthorizationManager;
import org.springframework.security.authorization.AuthorizationManagers;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.http.SessionCreationPolicy;
import org.springframework.security.core.Authentication;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.access.intercept.RequestAuthorizationContext;
import org.springframework.security.web.authentication.AnonymousAuthenticationFilter;

/** Which routes need a key, and which scope. All of /v1 needs a key unless it is listed as open. */
@Configuration(proxyBeanMethods = false)
class AccessRules {
  private static final String MISSING_SCOPE = AccessRules.class.getName() + ".missingScope";

  private static final Problem NO_KEY =
      new Problem(
          ErrorCode.UNAUTHENTICATED,
          "The API key is missing, wrong or revoked. Send a valid one as \"Authorization: Bearer pk_live_…\".");

  @Bean
  SecurityFilterChain apiAccess(HttpSecurity http, ApiKeys keys, ErrorAnswers errors) {
    return http.securityMatcher("/v1/**")
        .authorizeHttpRequests(routes ->
            routes
                .requestMatchers(
                    "/v1/tools",
                    "/v1/capabilities",
                    "/v1/downloads/*",
                    "/v1/uploads/*",
                    "/v1/sign/**",
                    "/v1/sealed/*",
                    "/v1/seal-certificate")
                .permitAll()
                .requestMatchers("/v1/tools/**")
                .access(needs(Scope.JOBS_WRITE, Scope.JOBS_WRITE))
                .requestMatchers(
                    "/v1/jobs/*/segments", "/v1/batches/*/archive") // they are a document's content
                .access(
                    AuthorizationManagers.allOf(
                        needs(Scope.JOBS_READ, Scope.JOBS_WRITE),
                        needs(Scope.DOCUMENTS_READ, Scope.DOCUMENTS_WRITE)))
                .requestMatchers("/v1/webhook-endpoints/**")
                .access(needs(Scope.WEBHOOKS_MANAGE, Scope.WEBHOOKS_MANAGE))
                .requestMatchers("/v1/jobs/**", "/v1/batches/**", "/v1/usage/**")
                .access(needs(Scope.JOBS_READ, Scope.JOBS_WRITE))
                .requestMatchers("/v1/documents/**")
                .access(needs(Scope.DOCUMENTS_READ, Scope.DOCUMENTS_WRITE))
                .requestMatchers("/v1/envelopes/**", "/v1/templates/**")
                .access(needs(Scope.ENVELOPES_READ, Scope.ENVELOPES_WRITE))
                .anyRequest()
                .authenticated())
        .addFilterBefore(new ApiKeyFilter(keys), AnonymousAuthenticationFilter.class)
        .exceptionHandling(refusals ->
            refusals
                .authenticationEntryPoint(
                    (request, response, _) -> errors.send(NO_KEY, request, response))
                .accessDeniedHandler((request, response, _) ->
                    errors.send(missingScope(request), request, response)))
        // No cookie is read under /v1, so there is no session and nothing for another site to
        // forge.
        .sessionManagement(
            sessions -> sessions.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
        .csrf(AbstractHttpConfigurer::disable)
        .logout(AbstractHttpConfigurer::disable)
        .build();
  }

  private static AuthorizationManager<RequestAuthorizationContext> needs(
      Scope toRead, Scope toWrite) {
    return (authentication, context) -> {
      HttpServletRequest request = context.getRequest();
      Scope scope = Set.of("GET", "HEAD").contains(request.getMethod()) ? toRead : toWrite;
      request.setAttribute(MISSING_SCOPE, scope.wireName());
      return new AuthorizationDecision(has(authentication.get(), scope));
    };
  }

  private static boolean has(@Nullable Authentication authentication, Scope scope) {
    return authentication != null
        && authentication.getPrincipal() instanceof Caller caller
        && caller.scopes().contains(scope);
  }

  private static Problem missingScope(HttpServletRequest request) {
    return new Problem(
        ErrorCode.MISSING_SCOPE,
        "This route needs the scope %s. Use a key that has it."
            .formatted(request.getAttribute(MISSING_SCOPE)));
  }
}
