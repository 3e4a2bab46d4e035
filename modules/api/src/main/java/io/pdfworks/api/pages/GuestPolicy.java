package io.pdfworks.api.pages;

import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.Loopback;
import io.pdfworks.platform.Settings;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import org.springframework.stereotype.Component;

/** Says which requests may come from a guest. */
@Component
class GuestPolicy {
  private static final List<String> PROXY_HEADERS =
      List.of("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP", "Via");

  private final Settings.Guests welcome;

  GuestPolicy(Settings settings) {
    this.welcome = settings.guests();
  }

  boolean admits(HttpServletRequest request) {
    return switch (welcome) {
      case NOBODY -> false;
      case LOCAL -> isLocal(request);
      case ANYONE -> true;
    };
  }

  void requireAdmitted(HttpServletRequest request) {
    if (!admits(request)) {
      throw new ApiException(
          ErrorCode.UNAUTHENTICATED,
          "This server takes no files from guests at this address. Use the API with a key, or ask its operator to set %s=on."
              .formatted(Settings.Guests.SETTING));
    }
    // Even a request that gets no cookie could have the guest's replaced.
    String site = request.getHeader("Sec-Fetch-Site");
    if (site != null && !site.equals("same-origin") && !site.equals("none")) {
      throw new ApiException(
          ErrorCode.UNAUTHENTICATED,
          "Only this server's own pages may use this route. Programs use /v1 with a key.");
    }
  }

  /**
   * The connection proves nothing: a proxy's is local too, and so is that of a stranger's page
   * whose name has been rebound to this machine. Such a page cannot hide its name, though.
   */
  private static boolean isLocal(HttpServletRequest request) {
    return Loopback.isNamedBy(request.getServerName())
        && PROXY_HEADERS.stream().allMatch(name -> request.getHeader(name) == null);
  }
}
