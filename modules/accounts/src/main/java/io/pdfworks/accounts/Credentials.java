package io.pdfworks.accounts;

import io.pdfworks.accounts.identity.Passwords;
import io.pdfworks.platform.Fields;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An address and a password that are fit for an account. */
public record Credentials(String email, String password) {
  public static Credentials of(@Nullable String email, @Nullable String password) {
    return new Credentials(
        Fields.email(Objects.requireNonNullElse(email, "")),
        Passwords.fit(Objects.requireNonNullElse(password, ""), "password"));
  }

  @Override
  public String toString() {
    return "Credentials[hidden]";
  }
}
