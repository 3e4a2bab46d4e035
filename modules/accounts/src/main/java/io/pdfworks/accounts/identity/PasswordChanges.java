package io.pdfworks.accounts.identity;

import io.pdfworks.accounts.Sessions;
import io.pdfworks.accounts.identity.Throttle.Limit;
import io.pdfworks.platform.Outbox;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** A new password signs every other device out. It never takes the place of a second factor. */
@Service
public class PasswordChanges {
  private final Users users;
  private final MailedTokens tokens;
  private final Sessions sessions;
  private final Throttle throttle;
  private final Outbox outbox;
  private final TransactionTemplate transaction;

  PasswordChanges(
      Users users,
      MailedTokens tokens,
      Sessions sessions,
      Throttle throttle,
      Outbox outbox,
      TransactionTemplate transaction) {
    this.users = users;
    this.tokens = tokens;
    this.sessions = sessions;
    this.throttle = throttle;
    this.outbox = outbox;
    this.transaction = transaction;
  }

  public void requestReset(String email, String ip) {
    throttle.count(Limit.GUESSES_FROM_AN_ADDRESS, ip);
    throttle.count(Limit.MAILS_TO_AN_ADDRESS, email);
    transaction.executeWithoutResult(_ -> {
      Account account =
          users
              .verified(email)
              .or(() -> users.claimants(email, 1).stream().findFirst())
              .orElse(null);
      outbox.send(
          account == null
              ? Letters.noAccount(email)
              : Letters.reset(
                  account.email(),
                  tokens.issue(MailedTokens.Purpose.RESET, account.id(), account.email())));
    });
  }

  /** The link proves the address too. */
  public void reset(String token, String password, String ip) {
    throttle.count(Limit.GUESSES_FROM_AN_ADDRESS, ip);
    String hash = Passwords.hash(password);
    String email =
        transaction.execute(_ -> {
          MailedTokens.Proof proof = tokens.redeem(MailedTokens.Purpose.RESET, token);
          users.prove(proof.userId(), proof.email());
          set(users.get(proof.userId()), hash, null);
          return proof.email();
        });
    throttle.clear(Limit.GUESSES_AT_AN_ACCOUNT, email);
  }

  public void change(Account account, String password, UUID session) {
    String hash = Passwords.hash(password);
    transaction.executeWithoutResult(_ -> set(account, hash, session));
  }

  private void set(Account account, String hash, @Nullable UUID sparedSession) {
    users.setPassword(account.id(), hash);
    tokens.revokeAll(account.id());
    sessions.endAll(account.id(), sparedSession);
    if (account.isVerified()) {
      outbox.send(Letters.passwordChanged(account));
    }
  }
}
