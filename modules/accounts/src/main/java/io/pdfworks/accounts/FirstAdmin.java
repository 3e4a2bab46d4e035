package io.pdfworks.accounts;

import io.pdfworks.accounts.identity.Passwords;
import io.pdfworks.accounts.identity.Users;
import io.pdfworks.accounts.store.SetupToken;
import io.pdfworks.accounts.store.SetupTokenRepository;
import io.pdfworks.accounts.store.User;
import io.pdfworks.accounts.store.UserRepository;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.Secrets;
import java.time.Clock;
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** The account that a new installation starts with, and the one-time link that claims it. */
@Service
@Transactional
public class FirstAdmin {
  private final UserRepository users;
  private final SetupTokenRepository tokens;
  private final Users accounts;
  private final Clock clock;

  FirstAdmin(UserRepository users, SetupTokenRepository tokens, Users accounts, Clock clock) {
    this.accounts = accounts;
    this.users = users;
    this.tokens = tokens;
    this.clock = clock;
  }

  /** The admin's id. Callers take turns until their transactions end. */
  public UUID id() {
    return lockedAdmin().getId();
  }

  /** A token for the link, which replaces any earlier one; none once the account is claimed. */
  public Optional<String> issueSetupToken() {
    User admin = lockedAdmin();
    if (admin.isClaimed()) {
      return Optional.empty();
    }
    String token = Secrets.newToken();
    tokens.revokeAll(admin.getId());
    tokens.save(new SetupToken(admin.getId(), token, clock.instant()));
    return Optional.of(token);
  }

  public void claim(String token, Credentials credentials) {
    User admin = lockedAdmin();
    if (admin.isClaimed()) {
      throw new ApiException(
          ErrorCode.INVALID_STATE,
          "The admin has been set up already, and this link works only once.");
    }
    if (!tokens.existsByUserIdAndTokenHash(admin.getId(), Secrets.hash(token))) {
      throw ApiException.invalid(
          "token",
          "This link is not valid. Use the one that the server printed when it last started.");
    }
    if (accounts.verified(credentials.email()).isPresent()) {
      throw ApiException.invalid("email", "Another account has this address. Choose another.");
    }
    admin.claim(credentials.email(), Passwords.hash(credentials.password()), clock.instant());
    tokens.revokeAll(admin.getId());
  }

  private User lockedAdmin() {
    users.lockFirstAdmin();
    return users
        .findFirstBySiteRoleOrderById("admin")
        .orElseGet(() -> users.save(User.unclaimedAdmin(clock.instant())));
  }
}
