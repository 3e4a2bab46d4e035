package io.pdfworks.api.pages;

import io.pdfworks.accounts.Guests;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.http.SessionCreationPolicy;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.authentication.AnonymousAuthenticationFilter;

/** Guards the mirrors of /v1 that the pages use. No key is read here, and no cookie there. */
@Configuration(proxyBeanMethods = false)
class GuestAccess {
  @Bean
  SecurityFilterChain pageAccess(HttpSecurity http, GuestPolicy policy, Guests guests) {
    return http.securityMatcher("/internal/documents/**", "/internal/jobs/**")
        .addFilterBefore(new GuestFilter(policy, guests), AnonymousAuthenticationFilter.class)
        .authorizeHttpRequests(routes -> routes.anyRequest().authenticated())
        .sessionManagement(
            sessions -> sessions.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
        // Spring's token needs a servlet session or a second cookie, and may be sought in an
        // upload.
        .csrf(AbstractHttpConfigurer::disable)
        .logout(AbstractHttpConfigurer::disable)
        .build();
  }
}
