package io.pdfworks.esign.trail;

import static java.util.Objects.requireNonNullElse;

import io.pdfworks.esign.model.Recipient;
import io.pdfworks.esign.model.Terms;
import io.pdfworks.platform.Fields;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;

/** Who caused an event, and from where. */
@Schema(name = "AuditActor")
public record Actor(
    @Schema(allowableValues = {"sender", "recipient", "system"}) String type,
    @Nullable String name,
    @Nullable String email,
    @Nullable String ip,
    @Nullable String userAgent) {
  public static final Actor SYSTEM = new Actor("system", null, null, null, null);

  private static final int LONGEST_AGENT = 300;

  /** Of the request that this thread is serving. */
  public static Actor sender(Terms.Sender sender) {
    return asking("sender", sender.name(), sender.email());
  }

  public static Actor recipient(Recipient recipient) {
    return asking("recipient", recipient.party().name(), recipient.party().email());
  }

  private static Actor asking(String type, String name, @Nullable String email) {
    HttpServletRequest request =
        ((ServletRequestAttributes) RequestContextHolder.currentRequestAttributes()).getRequest();
    String agent =
        Fields.oneLine(requireNonNullElse(request.getHeader(HttpHeaders.USER_AGENT), ""));
    return new Actor(
        type,
        name,
        email,
        request.getRemoteAddr(),
        agent.substring(0, Math.min(agent.length(), LONGEST_AGENT)));
  }
}
