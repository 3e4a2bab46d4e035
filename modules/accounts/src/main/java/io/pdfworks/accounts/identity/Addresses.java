package io.pdfworks.accounts.identity;

import io.pdfworks.accounts.Credentials;
import io.pdfworks.accounts.identity.Throttle.Limit;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.Outbox;
import java.util.UUID;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Signing up, and proving an address. Anyone may sign up with any address and is let in at once, so
 * only the mail says whether it was taken.
 */
@Service
public class Addresses {
  private final Users users;
  private final MailedTokens tokens;
  private final Throttle throttle;
  private final Outbox outbox;
  private final TransactionTemplate transaction;

  Addresses(
      Users users,
      MailedTokens tokens,
      Throttle throttle,
      Outbox outbox,
      TransactionTemplate transaction) {
    this.users = users;
    this.tokens = tokens;
    this.throttle = throttle;
    this.outbox = outbox;
    this.transaction = transaction;
  }

  public Account signUp(Credentials credentials, String ip) {
    throttle.count(Limit.SIGN_UPS_FROM_AN_ADDRESS, ip);
    throttle.count(Limit.MAILS_TO_AN_ADDRESS, credentials.email());
    String hash = Passwords.hash(credentials.password());
    return transaction.execute(_ -> {
      Account account = users.create(credentials.email(), hash);
      askForProof(account, account.email());
      return account;
    });
  }

  /** For someone whose invitation has proved the address, in the transaction that uses it up. */
  public Account admit(String email, String passwordHash) {
    Account account = users.create(email, passwordHash);
    users.prove(account.id(), email);
    return users.get(account.id());
  }

  /** The account's own address again, or a new one, which takes its place once it is proved. */
  public void propose(Account account, String email) {
    throttle.count(Limit.MAILS_BY_A_USER, account.id());
    throttle.count(Limit.MAILS_TO_AN_ADDRESS, email);
    transaction.executeWithoutResult(_ -> askForProof(account, email));
  }

  /** The link alone is not enough: it may have been sent for an account that a stranger made. */
  @Transactional
  public void verify(UUID user, String token) {
    MailedTokens.Proof proof = tokens.redeem(MailedTokens.Purpose.VERIFY, token);
    if (!proof.userId().equals(user)) {
      throw ApiException.invalid(
          "token", "This link is for another account. Sign in to the one that asked for it.");
    }
    Account before = users.get(user);
    users.prove(user, proof.email());
    tokens.revokeAll(user);
    if (before.isVerified() && !before.email().equalsIgnoreCase(proof.email())) {
      outbox.send(Letters.addressChanged(before, proof.email()));
    }
  }

  private void askForProof(Account account, String email) {
    boolean isTaken =
        users.verified(email).filter(holder -> !holder.id().equals(account.id())).isPresent();
    String token = tokens.issue(MailedTokens.Purpose.VERIFY, account.id(), email);
    outbox.send(isTaken ? Letters.addressTaken(email) : Letters.verification(email, token));
  }
}
