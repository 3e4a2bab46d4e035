package io.pdfworks.accounts;

import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.Features;
import io.pdfworks.platform.Loopback;
import io.pdfworks.platform.Settings;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import org.springframework.stereotype.Component;

/** Who may come in without an invitation: as a guest, or by signing up. */
@Component
public class Doors {
  private static final List<String> PROXY_HEADERS =
      List.of("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP", "Via");

  private final Settings settings;
  private final Features features;

  Doors(Settings settings, Features features) {
    this.settings = settings;
    this.features = features;
  }

  /** Where there are plans, a guest's has no server tasks. */
  public boolean admitsGuests(HttpServletRequest request) {
    return settings.stripe() == null && admits(settings.guests(), request);
  }

  /** As the operator has set it, whatever staff have switched since. */
  public boolean offersSignUp(HttpServletRequest request) {
    return admits(settings.signUp(), request);
  }

  public void requireOpenForSignUp(HttpServletRequest request) {
    if (!offersSignUp(request) || !features.isOn(Features.SIGN_UP)) {
      throw new ApiException(
          ErrorCode.FORBIDDEN,
          "This server takes new users by invitation only. Ask for one, and follow its link.");
    }
  }

  private static boolean admits(Settings.Welcome welcome, HttpServletRequest request) {
    return switch (welcome) {
      case NOBODY -> false;
      case LOCAL -> isLocal(request);
      case ANYONE -> true;
    };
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
