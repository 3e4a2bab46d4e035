package io.pdfworks.accounts;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.platform.PublicAddress;
import io.pdfworks.platform.Secrets;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.security.MessageDigest;
import java.util.Optional;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseCookie;
import org.springframework.web.util.WebUtils;

/**
 * A session's token, as the browser holds it: out of scripts' reach, and sent to /internal only.
 */
public record SessionCookie(Kind kind, String token) {
  public enum Kind {
    /** Until the browser is closed. */
    GUEST("pdfworks_guest", -1),
    USER("pdfworks_session", Sessions.LONGEST_DAYS * 86_400L);

    private final String cookie;
    private final long seconds;

    Kind(String cookie, long seconds) {
      this.cookie = cookie;
      this.seconds = seconds;
    }
  }

  public static Optional<SessionCookie> in(HttpServletRequest request, Kind kind) {
    return Optional.ofNullable(WebUtils.getCookie(request, kind.cookie))
        .map(cookie -> new SessionCookie(kind, cookie.getValue()));
  }

  /** An empty token removes the cookie. */
  public void setIn(HttpServletResponse response, PublicAddress address) {
    ResponseCookie cookie =
        ResponseCookie.from(kind.cookie, token)
            .path("/internal")
            .maxAge(token.isEmpty() ? 0 : kind.seconds)
            .httpOnly(true)
            .sameSite("Strict")
            .secure(address.url("").startsWith("https:"))
            .build();
    response.addHeader(HttpHeaders.SET_COOKIE, cookie.toString());
  }

  /** It follows from the token, so nothing more is stored, and it does not give the token away. */
  public String csrfToken() {
    return Secrets.hash("csrf:" + token);
  }

  public boolean isConfirmedBy(HttpServletRequest request) {
    String sent = request.getHeader("X-CSRF-Token");
    return sent != null && MessageDigest.isEqual(sent.getBytes(UTF_8), csrfToken().getBytes(UTF_8));
  }

  @Override
  public String toString() {
    return "SessionCookie[hidden]";
  }
}
