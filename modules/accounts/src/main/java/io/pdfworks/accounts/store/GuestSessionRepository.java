package io.pdfworks.accounts.store;

import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

public interface GuestSessionRepository extends Repository<GuestSession, UUID> {
  GuestSession save(GuestSession session);

  @Query("from GuestSession where tokenHash = :tokenHash and expiresAt > :now")
  Optional<GuestSession> findLive(String tokenHash, Instant now);

  /** All of their rows go with them. */
  @Modifying
  @NativeQuery(
      """
      delete from users where site_role = 'guest'
        and id in (select user_id from guest_sessions where expires_at <= :moment)
      """)
  void deleteGuestsLapsedBy(Instant moment);
}
