package io.pdfworks.app.cluster;

import static java.util.Objects.requireNonNull;

import io.pdfworks.esign.SealKey;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.MasterKey;
import io.pdfworks.platform.SealSettings;
import io.pdfworks.platform.SettingException;
import io.pdfworks.platform.Settings;
import jakarta.annotation.PreDestroy;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The nodes that run now. It keeps out one whose keys do not go with theirs. */
@Component
class Roll {
  private static final Logger log = LoggerFactory.getLogger(Roll.class);

  /** A node that has signed neither before nor within this is taken for dead. */
  private static final Duration SILENCE = Duration.ofSeconds(10);

  private record Clash(boolean isOfSeals, Instant seenAt) {}

  private final UUID id = IdKind.newUuid();
  private final JdbcClient sql;
  private final TransactionTemplate transaction;
  private final MasterKey masterKey;
  private final String seal;

  /** Spring's own client and transactions would wait for the migrations, which wait for this. */
  Roll(DataSource database, MasterKey masterKey, Settings settings, Clock clock) {
    this.sql = JdbcClient.create(database);
    this.transaction = new TransactionTemplate(new JdbcTransactionManager(database));
    this.masterKey = masterKey;
    this.seal =
        SealKey.configured(settings.seal(), clock.instant())
            .map(SealKey::fingerprint)
            .orElse("generated");
  }

  /** A node in the way may be this one from before a crash, so it has to sign again to count. */
  void join() {
    Optional<Clash> first = tryToJoin();
    for (Optional<Clash> clash = first; clash.isPresent(); clash = tryToJoin()) {
      if (clash.get().seenAt().isAfter(first.orElseThrow().seenAt())) {
        throw clash.get().isOfSeals()
            ? new SettingException(
                SealSettings.FILE,
                "differs from a running node's. Give all nodes the same seal; to change it, stop them all first.")
            : new SettingException(
                Settings.MASTER_KEY_FILE,
                "seals with a key that a running node lacks. Give every node the added key before you promote it.");
      }
      LockSupport.parkNanos(Duration.ofMillis(200).toNanos());
    }
  }

  @Scheduled(fixedDelay = 2, timeUnit = TimeUnit.SECONDS)
  void sign() {
    sql.sql(
            "insert into nodes (id, master_key_ids, seal) values (?, ?, ?) on conflict (id) do update set seen_at = now()")
        .params(id, keyIds(), seal)
        .update();
  }

  @PreDestroy
  void leave() {
    try {
      sql.sql("delete from nodes where id = ?").param(id).update();
    } catch (DataAccessException _) {
      log.debug("This node's row is left to lapse");
    }
  }

  private Optional<Clash> tryToJoin() {
    return requireNonNull(
        transaction.execute(_ -> {
          sql.sql("lock table master_keys").update();
          requireEveryKeyThatHasSealed();
          Optional<Clash> clash =
              sql.sql(
                      """
                      select seal <> :seal as is_of_seals, seen_at from nodes
                      where seen_at > now() - make_interval(secs => :silence) and (seal <> :seal or :key <> all (master_key_ids))
                      order by seen_at desc limit 1
                      """)
                  .params(
                      Map.of("seal", seal, "key", masterKey.id(), "silence", SILENCE.toSeconds()))
                  .query(Clash.class)
                  .optional();
          if (clash.isEmpty()) {
            sql.sql("insert into master_keys values (?) on conflict do nothing")
                .param(masterKey.id())
                .update();
            sql.sql("delete from nodes where seen_at < now() - interval '1 day'").update();
            sign();
          }
          return clash;
        }));
  }

  private void requireEveryKeyThatHasSealed() {
    if (!masterKey
        .ids()
        .containsAll(sql.sql("select id from master_keys").query(String.class).list())) {
      throw new SettingException(
          Settings.MASTER_KEY_FILE,
          "lacks a key that this database was sealed under. Give every node the newest file.");
    }
  }

  private String[] keyIds() {
    return masterKey.ids().toArray(String[]::new);
  }
}
