package io.pdfworks.platform;

import java.net.URI;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** With these, plans have quotas and prices. */
public record StripeSettings(String key, String webhookSecret, URI api) {
  public static final String KEY = "PDFWORKS_STRIPE_KEY";

  private static final String SECRET = "PDFWORKS_STRIPE_WEBHOOK_SECRET";

  static @Nullable StripeSettings from(Variables env) {
    URI api =
        env.read("PDFWORKS_STRIPE_API_URL", "a URL", text -> Variables.url(text, "http", "https"))
            .orElse(URI.create("https://api.stripe.com"));
    Optional<String> secret =
        env.read(SECRET, "a signing secret, whsec_…", text -> matching(text, "whsec_\\S+"));
    return env.read(
            KEY, "a secret or restricted key, sk_… or rk_…", text -> matching(text, "[sr]k_\\w+"))
        .map(key ->
            new StripeSettings(
                key,
                secret.orElseThrow(
                    () -> new SettingException(SECRET, "must be set with " + KEY + ".")),
                api))
        .orElse(null);
  }

  private static String matching(String text, String form) {
    Variables.require(text.matches(form));
    return text;
  }

  @Override
  public String toString() {
    return "StripeSettings[hidden]";
  }
}
