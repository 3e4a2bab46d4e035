package io.pdfworks.api.idempotency;

import io.pdfworks.accounts.Holdings;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.MasterKey;
import io.pdfworks.platform.SealedJson;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * The table of keys. A key is first claimed by one request, and then holds its answer for a day.
 */
@Component
class Claims implements Holdings {
  /**
   * Its members' names are a stored format. It is sealed whole: a hash of a password can be
   * guessed.
   */
  record Answer(String fingerprint, int status, @Nullable String location, String json) {}

  private final JdbcClient sql;
  private final SealedJson<Answer> column;
  private final Set<UUID> held = ConcurrentHashMap.newKeySet();

  Claims(JdbcClient sql, MasterKey masterKey) {
    this.sql = sql;
    column = new SealedJson<>(masterKey, Answer.class) {};
  }

  /** Empty where another request has the key. One that died without an answer has done nothing. */
  Optional<UUID> claim(String keyHash, @Nullable UUID owner) {
    UUID claim = IdKind.newUuid();
    int taken =
        sql.sql(
                """
                insert into idempotency_keys as k values (?, cast(? as uuid), ?, now() + interval '20 seconds')
                on conflict (key_hash) do update
                  set claim_id = excluded.claim_id, lease_until = excluded.lease_until, answer = null, created_at = now()
                  where (k.answer is null and k.lease_until < now()) or k.created_at < now() - interval '24 hours'
                """)
            .params(Arrays.asList(keyHash, owner, claim))
            .update();
    return Optional.of(claim).filter(_ -> taken == 1 && held.add(claim));
  }

  Optional<Answer> answerTo(String keyHash) {
    return sql.sql("select answer from idempotency_keys where key_hash = ? and answer is not null")
        .param(keyHash)
        .query((row, _) -> column.open(row.getBytes(1)))
        .optional();
  }

  /** False if the claim has lapsed and gone to another. */
  boolean settle(UUID claim, Answer answer) {
    return sql.sql("update idempotency_keys set answer = ? where claim_id = ?")
            .params(column.seal(answer), claim)
            .update()
        == 1;
  }

  /** A request that was refused leaves its key free, for the retry. */
  void release(UUID claim) {
    held.remove(claim);
    sql.sql("delete from idempotency_keys where claim_id = ? and answer is null")
        .param(claim)
        .update();
  }

  @Scheduled(fixedDelay = 5, timeUnit = TimeUnit.SECONDS)
  void renew() {
    if (!held.isEmpty()) {
      sql.sql(
              "update idempotency_keys set lease_until = now() + interval '20 seconds' where claim_id = any (?)")
          .param(held.toArray(UUID[]::new))
          .update();
    }
  }

  @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.MINUTES)
  void forgetOld() {
    sql.sql("delete from idempotency_keys where created_at < now() - interval '24 hours'").update();
  }

  /** Its answers are copies of what other modules export. */
  @Override
  public void export(UUID owner, Archive archive) {}

  @Override
  public void destroy(UUID owner) {
    sql.sql("delete from idempotency_keys where owner_id = ?").param(owner).update();
  }
}
