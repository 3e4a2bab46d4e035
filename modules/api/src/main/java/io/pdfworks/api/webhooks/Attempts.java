package io.pdfworks.api.webhooks;

import static java.util.Objects.requireNonNull;

import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.MasterKey;
import io.pdfworks.platform.SealedText;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.jdbc.core.SimplePropertyRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Takes deliveries from the outbox, and stores what came of them. */
@Service
@Transactional
class Attempts {
  /** Before each further attempt. */
  private static final List<Duration> PAUSES =
      Stream.of("5S", "5M", "30M", "2H", "5H", "10H", "14H", "20H", "24H")
          .map(pause -> Duration.parse("PT" + pause))
          .toList();

  record Attempt(
      UUID id,
      UUID endpoint,
      boolean isCallback,
      String eventId,
      String type,
      int number,
      String url,
      String body,
      List<String> secrets) {
    @Override
    public String toString() {
      return IdKind.DELIVERY.format(id);
    }
  }

  record Waiting(UUID endpoint, UUID owner) {}

  private final JdbcClient sql;
  private final SealedText sealed;
  private final Health health;

  Attempts(JdbcClient sql, MasterKey masterKey, Health health) {
    this.sql = sql;
    this.sealed = new SealedText(masterKey);
    this.health = health;
  }

  List<Waiting> endpointsWithWork() {
    return sql.sql(
            "select id as endpoint, owner_id as owner from webhook_endpoints where id in (select endpoint_id from webhook_deliveries where status = 'pending' and due_at <= now()) order by id")
        .query(new SimplePropertyRowMapper<>(Waiting.class))
        .list();
  }

  /** It stays pending, and is put off for longer than a try can take. So a crash only delays it. */
  Optional<Attempt> takeNext(UUID endpoint) {
    return sql.sql(
            """
            update webhook_deliveries d set due_at = now() + interval '20 seconds'
            from webhook_endpoints e
            where e.id = :endpoint and d.id = (
              select id from webhook_deliveries where endpoint_id = :endpoint and status = 'pending' and due_at <= now()
              order by due_at, id limit 1 for update skip locked)
            returning d.id, e.job_id is not null, event_id, event_type, attempt, url, payload, secret,
              case when former_expires_at > now() then former_secret end
            """)
        .param("endpoint", endpoint)
        .query((row, _) ->
            new Attempt(
                row.getObject(1, UUID.class),
                endpoint,
                row.getBoolean(2),
                IdKind.EVENT.format(row.getObject(3, UUID.class)),
                row.getString(4),
                row.getInt(5),
                open(row.getBytes(6)),
                open(row.getBytes(7)),
                row.getBytes(9) == null
                    ? List.of(open(row.getBytes(8)))
                    : List.of(open(row.getBytes(8)), open(row.getBytes(9)))))
        .optional();
  }

  /**
   * The log and the endpoint's state change together. Progress is not retried: the next says more.
   */
  void settle(Attempt attempt, Courier.Outcome outcome) {
    boolean goesOn =
        attempt.isCallback() ? !Health.isGone(outcome) : health.note(attempt.endpoint(), outcome);
    boolean isRetried =
        !outcome.isSuccess()
            && goesOn
            && attempt.number() <= PAUSES.size()
            && !attempt.type().equals("job.progress");
    int settled =
        sql.sql(
                "update webhook_deliveries set status = ?, attempted_at = now(), response_status = ?, response_excerpt = ?, error = ? where id = ? and attempted_at is null")
            .params(
                Arrays.asList(
                    outcome.isSuccess() ? "delivered" : isRetried ? "failed" : "exhausted",
                    outcome.status(),
                    outcome.excerpt().isEmpty()
                        ? null
                        : sealed.convertToDatabaseColumn(outcome.excerpt()),
                    outcome.error(),
                    attempt.id()))
            .update();
    if (isRetried && settled == 1) {
      sql.sql(
              """
              insert into webhook_deliveries (id, endpoint_id, event_id, event_type, payload, attempt, status, due_at)
              select ?, endpoint_id, event_id, event_type, payload, attempt + 1, 'pending', now() + ? * interval '1 second'
              from webhook_deliveries where id = ?
              """)
          .params(IdKind.newUuid(), PAUSES.get(attempt.number() - 1).toSeconds(), attempt.id())
          .update();
    }
  }

  private String open(byte[] column) {
    return requireNonNull(sealed.convertToEntityAttribute(column));
  }
}
