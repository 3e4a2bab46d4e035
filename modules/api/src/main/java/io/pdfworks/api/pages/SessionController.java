package io.pdfworks.api.pages;

import io.pdfworks.accounts.Doors;
import io.pdfworks.accounts.Guests;
import io.pdfworks.accounts.SessionCookie;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.PublicAddress;
import io.pdfworks.platform.Settings;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
class SessionController {
  private final SessionFinder finder;
  private final Doors doors;
  private final Guests guests;
  private final PublicAddress address;

  SessionController(SessionFinder finder, Doors doors, Guests guests, PublicAddress address) {
    this.finder = finder;
    this.doors = doors;
    this.guests = guests;
    this.address = address;
  }

  record Session(String csrfToken) {}

  /** Of a signed-in user. Anyone else is made a guest, or kept the one that they are. */
  @PostMapping("/internal/session")
  Session open(HttpServletRequest request, HttpServletResponse response) {
    return new Session(
        finder
            .user(request)
            .map(SessionFinder.Found::cookie)
            .orElseGet(() -> admitGuest(request, response))
            .csrfToken());
  }

  private SessionCookie admitGuest(HttpServletRequest request, HttpServletResponse response) {
    if (!doors.admitsGuests(request)) {
      throw new ApiException(
          ErrorCode.UNAUTHENTICATED,
          "This server takes no files from guests at this address. Sign in, or ask its operator to set %s=on."
              .formatted(Settings.GUESTS));
    }
    String known =
        SessionCookie.in(request, SessionCookie.Kind.GUEST).map(SessionCookie::token).orElse(null);
    var cookie = new SessionCookie(SessionCookie.Kind.GUEST, guests.admit(known));
    cookie.setIn(response, address);
    return cookie;
  }
}
