package io.pdfworks.platform.mail;

import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Letter;
import io.pdfworks.platform.Outbox;
import jakarta.mail.MessagingException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.mail.MailException;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Empties the outbox. A letter is locked while it is sent, so that nodes share the work. */
@Component
class Postman {
  private static final Logger log = LoggerFactory.getLogger(Postman.class);

  /** In seconds, before each further try: about a day in all. */
  private static final List<Integer> PAUSES = List.of(5, 60, 300, 1800, 7200, 21_600, 54_000);

  private static final int LONGEST_ERROR = 300;

  private record Due(UUID id, int attempts) {}

  private final JdbcClient sql;
  private final TransactionTemplate transaction;
  private final Outbox outbox;
  private final Carrier carrier;

  private final ApplicationEventPublisher listeners;

  Postman(
      JdbcClient sql,
      TransactionTemplate transaction,
      Outbox outbox,
      Carrier carrier,
      ApplicationEventPublisher listeners) {
    this.listeners = listeners;
    this.sql = sql;
    this.transaction = transaction;
    this.outbox = outbox;
    this.carrier = carrier;
  }

  @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.SECONDS)
  void deliverAll() {
    boolean more = true;
    while (more) {
      more = Boolean.TRUE.equals(transaction.execute(_ -> deliverOne()));
    }
  }

  @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.MINUTES)
  void forgetOld() throws IOException {
    String old =
        "delete from mail where created_at < now() - interval '30 days' or recipient = '' returning id";
    for (UUID id : sql.sql(old).query((row, _) -> row.getObject(1, UUID.class)).list()) {
      carrier.discard(id);
    }
  }

  private boolean deliverOne() {
    Optional<Due> due =
        sql.sql(
                "select id, attempts from mail where state = 'queued' and available_at <= now() order by id limit 1 for update skip locked")
            .query(Due.class)
            .optional();
    due.ifPresent(this::deliver);
    return due.isPresent();
  }

  private void deliver(Due due) {
    Letter letter = outbox.read(due.id()).orElseThrow();
    try {
      carrier.deliver(due.id(), letter);
      settle(due, carrier.writesFiles() ? "filed" : "sent", 0, null);
    } catch (MailException | MessagingException | IOException fault) {
      log.warn(
          "{} could not be sent: {}", IdKind.MAIL.format(due.id()), fault.getClass().getName());
      String why = String.valueOf(NestedExceptionUtils.getMostSpecificCause(fault).getMessage());
      boolean isLast = due.attempts() == PAUSES.size() || Carrier.refusedAddress(fault);
      if (isLast && letter.matter() != null && letter.matter().reference() != null) {
        listeners.publishEvent(new Letter.Undeliverable(letter.matter().reference(), letter.to()));
      }
      settle(
          due,
          isLast ? "failed" : "queued",
          isLast ? 0 : PAUSES.get(due.attempts()),
          why.substring(0, Math.min(why.length(), LONGEST_ERROR)));
    }
  }

  private void settle(Due due, String state, int pause, @Nullable String error) {
    sql.sql(
            """
            update mail set state = :state, attempts = attempts + 1, last_error = :error,
              available_at = now() + :pause * interval '1 second',
              letter = case when :state in ('queued', 'filed') then letter end
            where id = :id
            """)
        .param("id", due.id())
        .param("state", state)
        .param("pause", pause)
        .param("error", error)
        .update();
  }
}
