package io.pdfworks.platform;

import java.net.URI;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * @param smtp null to write each message to a file
 */
public record MailSettings(@Nullable URI smtp, String from) {
  static MailSettings from(Variables env) {
    URI smtp =
        env.read(
                "PDFWORKS_SMTP_URL",
                "a URL such as smtp://user:password@host:587",
                text -> Variables.url(text, "smtp", "smtps"))
            .orElse(null);
    String name = "PDFWORKS_MAIL_FROM";
    Optional<String> from =
        env.read(name, "an address such as pdf@example.com", MailSettings::address);
    if (smtp != null && from.isEmpty()) {
      throw new SettingException(name, "must be set with PDFWORKS_SMTP_URL.");
    }
    return new MailSettings(smtp, from.orElse("pdfworks@localhost"));
  }

  private static String address(String text) {
    try {
      return Fields.email(text);
    } catch (ApiException e) {
      throw new IllegalArgumentException(e);
    }
  }

  @Override
  public String toString() {
    return "MailSettings[hidden]";
  }
}
