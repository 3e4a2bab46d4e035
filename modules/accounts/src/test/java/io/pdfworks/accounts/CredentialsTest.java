package io.pdfworks.accounts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.pdfworks.accounts.identity.Passwords;
import io.pdfworks.platform.ApiException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.security.crypto.argon2.Argon2PasswordEncoder;

class CredentialsTest {
  private static final String PASSWORD = "twelve chars";

  @Test
  void thePasswordIsHashedWithArgon2id() {
    String hash = Passwords.hash(PASSWORD);

    assertThat(hash).startsWith("$argon2id$");
    assertThat(Argon2PasswordEncoder.defaultsForSpringSecurity_v5_8().matches(PASSWORD, hash))
        .isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "email, admin, twelve chars",
    "email, a b@example.com, twelve chars",
    "password, admin@example.com, eleven char",
    "password, admin@example.com, 🔑🔑🔑🔑🔑🔑"
  })
  void aRefusalNamesTheFieldAtFault(String field, String email, String password) {
    assertThatExceptionOfType(ApiException.class)
        .isThrownBy(() -> Credentials.of(email, password))
        .extracting(refusal -> refusal.problem().param())
        .isEqualTo(field);
  }
}
