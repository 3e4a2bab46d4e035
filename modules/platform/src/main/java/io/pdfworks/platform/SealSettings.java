package io.pdfworks.platform;

import java.net.URI;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * @param file a PKCS#12 file; null to seal with a generated key
 * @param timestampUrl of an RFC 3161 authority
 */
public record SealSettings(@Nullable Path file, String password, @Nullable URI timestampUrl) {
  public static final String FILE = "PDFWORKS_SEAL_FILE";
  public static final String PASSWORD = "PDFWORKS_SEAL_PASSWORD";

  static SealSettings from(Variables env) {
    return new SealSettings(
        env.read(FILE, "a path", text -> Path.of(text).toAbsolutePath()).orElse(null),
        env.read(PASSWORD, "a password", text -> text).orElse(""),
        env.read(
                "PDFWORKS_TIMESTAMP_URL",
                "a URL such as http://tsa.example.com",
                text -> Variables.url(text, "http", "https"))
            .orElse(null));
  }

  @Override
  public String toString() {
    return "SealSettings[hidden]";
  }
}
