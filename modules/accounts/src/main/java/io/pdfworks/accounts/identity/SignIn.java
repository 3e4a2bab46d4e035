package io.pdfworks.accounts.identity;

import io.pdfworks.accounts.identity.Throttle.Limit;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.Fields;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Judges passwords and codes. Its answers and its pace are the same for an unknown address. */
@Service
public class SignIn {
  private final Users users;
  private final SecondFactors factors;
  private final Throttle throttle;

  SignIn(Users users, SecondFactors factors, Throttle throttle) {
    this.users = users;
    this.factors = factors;
    this.throttle = throttle;
  }

  public Account attempt(String email, String password, @Nullable String code, String ip) {
    throttle.count(Limit.GUESSES_FROM_AN_ADDRESS, ip);
    throttle.count(Limit.GUESSES_AT_AN_ACCOUNT, email);
    Account owner = users.verified(email).orElse(null);
    Account claimant = users.claimants(email, 1).stream().findFirst().orElse(null);
    // Someone who signs up with a taken address must not be able to tell by how long this takes.
    boolean isOwner = Passwords.opens(owner, password);
    Account account = isOwner ? owner : Passwords.opens(claimant, password) ? claimant : null;
    if (account == null) {
      throw new ApiException(ErrorCode.UNAUTHENTICATED, "The address or the password is wrong.");
    }
    if (account.isSuspended()) {
      throw new ApiException(
          ErrorCode.FORBIDDEN, "This account is suspended. Ask the server's operator.");
    }
    requireCode(account, code);
    // Not cleared: a claimant's own password must not buy more guesses at the owner's.
    throttle.refund(Limit.GUESSES_AT_AN_ACCOUNT, email);
    throttle.refund(Limit.GUESSES_FROM_AN_ADDRESS, ip);
    return account;
  }

  /** Before a change that a stranger at an open laptop must not be able to make. */
  public Account confirm(UUID user, @Nullable String password) {
    Account account = users.get(user);
    throttle.count(Limit.GUESSES_AT_AN_ACCOUNT, user);
    if (!Passwords.opens(account, Fields.required(password, "password"))) {
      throw ApiException.invalid("password", "That is not your password.");
    }
    throttle.refund(Limit.GUESSES_AT_AN_ACCOUNT, user);
    return account;
  }

  private void requireCode(Account account, @Nullable String code) {
    if (account.hasMfa() && (code == null || code.isBlank())) {
      throw new ApiException(
          ErrorCode.MFA_REQUIRED,
          "code",
          "Enter the code from your authenticator app, or a recovery code.");
    }
    if (account.hasMfa() && code != null && !factors.takes(account.id(), code)) {
      throw new ApiException(
          ErrorCode.UNAUTHENTICATED,
          "code",
          "That code is wrong, or has been used. Wait for the next one.");
    }
  }
}
