package io.pdfworks.api.pages;

import io.pdfworks.accounts.Guests;
import io.pdfworks.platform.PublicAddress;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
class SessionController {
  private final GuestPolicy policy;
  private final Guests guests;
  private final PublicAddress address;

  SessionController(GuestPolicy policy, Guests guests, PublicAddress address) {
    this.policy = policy;
    this.guests = guests;
    this.address = address;
  }

  record Session(String csrfToken) {}

  /** Makes the browser a guest, or keeps it the one that it is. */
  @PostMapping("/internal/session")
  Session open(HttpServletRequest request, HttpServletResponse response) {
    policy.requireAdmitted(request);
    var cookie =
        new GuestCookie(guests.admit(GuestCookie.in(request).map(GuestCookie::token).orElse(null)));
    response.addHeader(HttpHeaders.SET_COOKIE, cookie.header(address.url("").startsWith("https:")));
    response.setHeader(HttpHeaders.CACHE_CONTROL, "no-store");
    return new Session(cookie.csrfToken());
  }
}
