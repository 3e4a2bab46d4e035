package io.pdfworks.api.webhooks;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.platform.ApiException;
import java.security.GeneralSecurityException;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Signs as Standard Webhooks has it. */
final class Signatures {
  private static final String PREFIX = "whsec_";
  private static final String HMAC = "HmacSHA256";

  private Signatures() {}

  /** One for each secret, apart by spaces. */
  static String over(String id, long seconds, String body, List<String> secrets) {
    return secrets.stream()
        .map(secret ->
            "v1,"
                + Base64.getEncoder().encodeToString(mac(secret, id + "." + seconds + "." + body)))
        .collect(Collectors.joining(" "));
  }

  static void requireUsable(String secret) {
    if (secret.length() < 8
        || secret.length() > 200
        || (secret.startsWith(PREFIX)
            && !secret.matches(
                PREFIX + "([A-Za-z0-9+/]{4})+([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?"))) {
      throw ApiException.invalid(
          "callbackSecret",
          "callbackSecret must be whsec_ and then base64, or any other text of 8 to 200 characters.");
    }
  }

  private static byte[] mac(String secret, String message) {
    try {
      Mac mac = Mac.getInstance(HMAC);
      mac.init(
          new SecretKeySpec(
              secret.startsWith(PREFIX)
                  ? Base64.getDecoder().decode(secret.substring(PREFIX.length()))
                  : secret.getBytes(UTF_8),
              HMAC));
      return mac.doFinal(message.getBytes(UTF_8));
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("Every JDK has " + HMAC, e);
    }
  }
}
