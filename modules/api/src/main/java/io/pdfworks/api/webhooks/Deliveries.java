package io.pdfworks.api.webhooks;

import static java.util.Objects.requireNonNull;

import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.Happening;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.MasterKey;
import io.pdfworks.platform.Page;
import io.pdfworks.platform.PublicId;
import io.pdfworks.platform.SealedText;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import tools.jackson.databind.json.JsonMapper;

/** The outbox of webhooks, which is their log too. */
@Service
@Transactional
class Deliveries {
  /** The body of a webhook. */
  record Event(@PublicId(IdKind.EVENT) UUID id, String type, Instant createdAt, Object data) {}

  /** Wakes the dispatcher once the transaction has committed. */
  record Queued() {}

  private final JdbcClient sql;
  private final SealedText sealed;
  private final JsonMapper json;
  private final ApplicationEventPublisher listeners;
  private final Clock clock;

  Deliveries(
      JdbcClient sql,
      MasterKey masterKey,
      JsonMapper json,
      ApplicationEventPublisher listeners,
      Clock clock) {
    this.sql = sql;
    this.sealed = new SealedText(masterKey);
    this.json = json;
    this.listeners = listeners;
    this.clock = clock;
  }

  /**
   * In the transaction of what happened. The lock keeps an endpoint from being deleted under it.
   */
  @EventListener
  void queue(Happening news) {
    List<UUID> endpoints =
        sql.sql(
                """
                select id from webhook_endpoints
                where job_id = cast(:job as uuid)
                  or (:isListed and owner_id = :owner and job_id is null and is_test = :isTest and (events = '{}' or :type = any (events)))
                for key share
                """)
            .params(
                Map.of(
                    "owner",
                    news.owner(),
                    "isTest",
                    news.isTest(),
                    "type",
                    news.type(),
                    "isListed",
                    Happening.TYPES.contains(news.type())))
            .param("job", news.job())
            .query((row, _) -> row.getObject(1, UUID.class))
            .list();
    if (!endpoints.isEmpty()) {
      var event = new Event(IdKind.newUuid(), news.type(), clock.instant(), news.data().get());
      String body = json.writeValueAsString(event);
      endpoints.forEach(endpoint -> insert(endpoint, event.id(), event.type(), body));
    }
  }

  Delivery test(Endpoint endpoint) {
    var event =
        new Event(
            IdKind.newUuid(),
            "endpoint.test",
            clock.instant(),
            Map.of("id", IdKind.ENDPOINT.format(endpoint.id())));
    return get(
        endpoint,
        insert(requireOn(endpoint), event.id(), event.type(), json.writeValueAsString(event)));
  }

  /** The event keeps its id, by which a receiver knows that it has had it. */
  Delivery replay(Endpoint endpoint, UUID id) {
    Delivery former = get(endpoint, id);
    return get(
        endpoint, insert(requireOn(endpoint), former.eventId(), former.eventType(), former.body()));
  }

  Page<Delivery> list(Endpoint endpoint, @Nullable String cursor, int limit) {
    return Page.of(
        select(
            endpoint,
            "id < ? order by id desc limit " + (limit + 1),
            IdKind.DELIVERY.before(cursor)),
        limit,
        delivery -> IdKind.DELIVERY.format(delivery.id()));
  }

  /** A callback's last retry is some three days after its job's end, so a week is enough for it. */
  @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.HOURS)
  void forgetOld() {
    sql.sql("delete from webhook_deliveries where created_at < now() - interval '30 days'")
        .update();
    sql.sql(
            "delete from webhook_endpoints where job_id is not null and created_at < now() - interval '7 days'")
        .update();
  }

  private UUID insert(UUID endpoint, UUID event, String type, String body) {
    UUID id = IdKind.newUuid();
    sql.sql(
            """
            insert into webhook_deliveries (id, event_id, event_type, payload, endpoint_id, attempt, status, due_at)
            select ?, ?, ?, ?, id, 1, case status when 'disabled' then 'exhausted' else 'pending' end, now()
            from webhook_endpoints where id = ?
            """)
        .params(Arrays.asList(id, event, type, sealed.convertToDatabaseColumn(body), endpoint))
        .update();
    listeners.publishEvent(new Queued());
    return id;
  }

  private Delivery get(Endpoint endpoint, UUID id) {
    return select(endpoint, "id = ?", id).stream()
        .findFirst()
        .orElseThrow(IdKind.DELIVERY::notFound);
  }

  private List<Delivery> select(Endpoint endpoint, String condition, UUID id) {
    return sql.sql("select * from webhook_deliveries where endpoint_id = ? and " + condition)
        .params(endpoint.id(), id)
        .query((row, _) ->
            new Delivery(
                row.getObject("id", UUID.class),
                row.getObject("event_id", UUID.class),
                row.getString("event_type"),
                row.getInt("attempt"),
                row.getString("status"),
                row.getTimestamp("due_at").toInstant(),
                Optional.ofNullable(row.getTimestamp("attempted_at"))
                    .map(Timestamp::toInstant)
                    .orElse(null),
                row.getObject("response_status", Integer.class),
                sealed.convertToEntityAttribute(row.getBytes("response_excerpt")),
                row.getString("error"),
                requireNonNull(sealed.convertToEntityAttribute(row.getBytes("payload")))))
        .list();
  }

  private static UUID requireOn(Endpoint endpoint) {
    if (endpoint.status() == Endpoint.Status.DISABLED) {
      throw new ApiException(
          ErrorCode.INVALID_STATE, "This endpoint is disabled. Save it again to make it active.");
    }
    return endpoint.id();
  }
}
