package io.pdfworks.billing.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.stripe.exception.SignatureVerificationException;
import com.stripe.net.Webhook;
import io.pdfworks.billing.stripe.Mirror;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.Settings;
import io.pdfworks.platform.StripeSettings;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The signature is the only credential here. */
@RestController
class StripeEventsController {
  private static final int MOST_BYTES = 1 << 20;

  private final Mirror mirror;
  private final JsonMapper json;
  private final @Nullable StripeSettings stripe;

  StripeEventsController(Mirror mirror, JsonMapper json, Settings settings) {
    this.mirror = mirror;
    this.json = json;
    stripe = settings.stripe();
  }

  @PostMapping("/webhooks/stripe")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void hear(
      @RequestHeader(name = "Stripe-Signature", defaultValue = "") String signature,
      HttpServletRequest request)
      throws IOException {
    String body = new String(request.getInputStream().readNBytes(MOST_BYTES), UTF_8);
    if (!isSigned(body, signature)) {
      throw new ApiException(
          ErrorCode.UNAUTHENTICATED,
          "The event's signature is missing, wrong, or more than five minutes old.");
    }
    // Not the SDK's event, whose object is empty if it is of another version of the API.
    JsonNode event = json.readTree(body);
    mirror.hear(event.path("id").asString(""), event.at("/data/object/customer").asString(""));
  }

  private boolean isSigned(String body, String signature) {
    try {
      return stripe != null
          && Webhook.Signature.verifyHeader(
              body, signature, stripe.webhookSecret(), Webhook.DEFAULT_TOLERANCE);
    } catch (SignatureVerificationException | NumberFormatException | IndexOutOfBoundsException _) {
      return false;
    }
  }
}
