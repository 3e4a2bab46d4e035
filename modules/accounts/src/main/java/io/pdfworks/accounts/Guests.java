package io.pdfworks.accounts;

import io.pdfworks.accounts.store.GuestSession;
import io.pdfworks.accounts.store.GuestSessionRepository;
import io.pdfworks.accounts.store.User;
import io.pdfworks.accounts.store.UserRepository;
import io.pdfworks.platform.Secrets;
import io.pdfworks.platform.Settings;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** People who use the pages without an account. Each is an owner, known by a secret token. */
@Service
@Transactional
public class Guests {
  private final UserRepository users;
  private final GuestSessionRepository sessions;
  private final Clock clock;

  /** Longer than files are kept, so that a guest can delete them for as long as they exist. */
  private final Duration lifetime;

  Guests(UserRepository users, GuestSessionRepository sessions, Settings settings, Clock clock) {
    this.users = users;
    this.sessions = sessions;
    this.clock = clock;
    this.lifetime = settings.retention().afterUpload().plusDays(1);
  }

  /** Extends this token's session, or else makes a new guest. Gives the token that now holds. */
  public String admit(@Nullable String token) {
    Instant now = clock.instant();
    GuestSession session = token == null ? null : find(token).orElse(null);
    if (token != null && session != null) {
      session.extendTo(now.plus(lifetime));
      return token;
    }
    String fresh = Secrets.newToken();
    User guest = users.save(User.guest(now));
    sessions.save(new GuestSession(guest.getId(), fresh, now.plus(lifetime), now));
    return fresh;
  }

  public Optional<UUID> ownerOf(String token) {
    return find(token).map(GuestSession::userId);
  }

  /** A lifetime after a session lapsed, whatever it uploaded last has been shredded. */
  @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.HOURS)
  public void forgetLapsed() {
    sessions.deleteGuestsLapsedBy(clock.instant().minus(lifetime));
  }

  private Optional<GuestSession> find(String token) {
    return sessions.findLive(Secrets.hash(token), clock.instant());
  }
}
