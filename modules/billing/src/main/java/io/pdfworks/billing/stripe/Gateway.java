package io.pdfworks.billing.stripe;

import com.stripe.Stripe;
import com.stripe.StripeClient;
import com.stripe.exception.StripeException;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.Settings;
import io.pdfworks.platform.StripeSettings;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Every call to Stripe goes through here. */
@Component
public class Gateway {
  private static final Logger log = LoggerFactory.getLogger(Gateway.class);
  private static final int TIME_LIMIT_MILLIS = 15_000;

  static {
    Stripe.enableTelemetry = false;
  }

  public interface Call<T> {
    T with(StripeClient stripe) throws StripeException;
  }

  private final @Nullable StripeClient client;

  Gateway(Settings settings) {
    StripeSettings stripe = settings.stripe();

    client =
        stripe == null
            ? null
            : StripeClient.builder()
                .setApiKey(stripe.key())
                .setApiBase(stripe.api().toString().replaceFirst("/$", ""))
                .setMaxNetworkRetries(2)
                .setConnectTimeout(TIME_LIMIT_MILLIS)
                .setReadTimeout(TIME_LIMIT_MILLIS)
                .build();
  }

  boolean isOn() {
    return client != null;
  }

  public <T> T ask(Call<T> call) {
    if (client == null) {
      throw new ApiException(
          ErrorCode.INVALID_STATE,
          "This server has no billing, since " + StripeSettings.KEY + " is not set.");
    }
    try {
      return call.with(client);
    } catch (StripeException e) {
      log.warn(
          "Stripe answered {} {} to its request {}",
          e.getStatusCode(),
          e.getCode(),
          e.getRequestId());
      throw new ApiException(
          ErrorCode.UNAVAILABLE, "Stripe could not be reached, or refused. Try again in a minute.");
    }
  }
}
