package io.pdfworks.billing;

import io.pdfworks.platform.ApiException;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** The most that a key may run up in overage in one period. */
@Service
public class SpendCaps {
  /** What it has spent includes its tasks that have yet to end. */
  public record Standing(@Nullable Integer capCents, long spentMills) {
    boolean allows(int mills) {
      return capCents == null || spentMills + mills <= 10L * capCents;
    }
  }

  private final JdbcClient sql;
  private final Entitlements entitlements;

  SpendCaps(JdbcClient sql, Entitlements entitlements) {
    this.sql = sql;
    this.entitlements = entitlements;
  }

  public Standing of(UUID owner, UUID key) {
    return of(owner, key, entitlements.of(owner).periodStart());
  }

  /** Null for none. */
  public void set(UUID key, @Nullable Integer cents) {
    if (cents == null) {
      sql.sql("delete from spend_caps where api_key_id = ?").param(key).update();
    } else if (cents < 0) {
      throw ApiException.invalid("cents", "A cap cannot be below zero.");
    } else {
      sql.sql(
              "insert into spend_caps values (?, ?) on conflict (api_key_id) do update set cap_cents = excluded.cap_cents")
          .params(key, cents)
          .update();
    }
    sql.sql("delete from usage_notices where subject_id = ?").param(key).update();
  }

  Standing of(UUID owner, UUID key, Instant since) {
    return sql.sql(
            """
            select (select cap_cents from spend_caps where api_key_id = :key), coalesce(sum(cost_mills), 0) as spent_mills
            from usage_records where owner_id = :owner and api_key_id = :key and created_at >= :since
            """)
        .params(Map.of("owner", owner, "key", key, "since", Timestamp.from(since)))
        .query(Standing.class)
        .single();
  }
}
