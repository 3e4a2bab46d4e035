package io.pdfworks.api.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.platform.Secrets;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import java.security.MessageDigest;
import java.util.Optional;
import org.springframework.http.ResponseCookie;
import org.springframework.web.util.WebUtils;

/** A guest's token, as the browser holds it: out of scripts' reach, and until it is closed. */
record GuestCookie(String token) {
  private static final String NAME = "pdfworks_guest";

  static Optional<GuestCookie> in(HttpServletRequest request) {
    return Optional.ofNullable(WebUtils.getCookie(request, NAME))
        .map(Cookie::getValue)
        .map(GuestCookie::new);
  }

  String header(boolean isSecure) {
    return ResponseCookie.from(NAME, token)
        .path("/internal")
        .httpOnly(true)
        .sameSite("Strict")
        .secure(isSecure)
        .build()
        .toString();
  }

  /** It follows from the token, so nothing more is stored, and it does not give the token away. */
  String csrfToken() {
    return Secrets.hash("csrf:" + token);
  }

  boolean isConfirmedBy(HttpServletRequest request) {
    String sent = request.getHeader("X-CSRF-Token");
    return sent != null && MessageDigest.isEqual(sent.getBytes(UTF_8), csrfToken().getBytes(UTF_8));
  }

  @Override
  public String toString() {
    return "GuestCookie[hidden]";
  }
}
