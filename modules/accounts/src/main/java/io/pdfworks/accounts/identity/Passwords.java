package io.pdfworks.accounts.identity;

import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.Fields;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.security.crypto.argon2.Argon2PasswordEncoder;
import org.springframework.security.crypto.password.PasswordEncoder;

/** Argon2id with 64 MiB and three passes: RFC 9106's choice where memory is shared. */
public final class Passwords {
  private static final int SHORTEST = 12;
  private static final int LONGEST = 1024;
  private static final PasswordEncoder ARGON2ID = new Argon2PasswordEncoder(16, 32, 1, 1 << 16, 3);

  /** A crowd at the door must not be able to fill the heap. */
  private static final Semaphore TURNS = new Semaphore(2, true);

  /** Takes as long to check as a real one, and no password gives it. */
  private static final String DECOY =
      "$argon2id$v=19$m=65536,t=3,p=1$" + "A".repeat(22) + "$" + "A".repeat(43);

  private Passwords() {}

  public static String fit(@Nullable String password, String param) {
    String given = Fields.required(password, param);
    int length = given.codePointCount(0, given.length());
    if (length < SHORTEST || length > LONGEST) {
      throw ApiException.invalid(
          param,
          "The password has %d characters. Choose one of %d to %d."
              .formatted(length, SHORTEST, LONGEST));
    }
    return given;
  }

  public static String hash(String password) {
    return inTurn(() -> Objects.requireNonNull(ARGON2ID.encode(password)));
  }

  /** Takes as long where there is no account, or it has no password. */
  static boolean opens(@Nullable Account account, String password) {
    String hash =
        account != null && account.passwordHash().startsWith("$") ? account.passwordHash() : DECOY;
    return password.length() <= 2 * LONGEST && inTurn(() -> ARGON2ID.matches(password, hash));
  }

  private static <T> T inTurn(Supplier<T> work) {
    TURNS.acquireUninterruptibly();
    try {
      return work.get();
    } finally {
      TURNS.release();
    }
  }
}
