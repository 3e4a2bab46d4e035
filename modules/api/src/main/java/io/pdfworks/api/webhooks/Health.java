package io.pdfworks.api.webhooks;

import io.pdfworks.accounts.Owners;
import io.pdfworks.platform.Letter;
import io.pdfworks.platform.MasterKey;
import io.pdfworks.platform.Outbox;
import io.pdfworks.platform.SealedText;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/**
 * An endpoint's state, and the mails about it.
 *
 * <pre>
 * active ⇄ failing → disabled → active, once its owner saves it
 * </pre>
 */
@Service
@Transactional
class Health {
  private static final int FAILING_AT = 3;
  private static final int DISABLED_AT = 10;
  private static final int GONE = 410;

  private final JdbcClient sql;
  private final SealedText sealed;
  private final Owners owners;
  private final Outbox outbox;

  Health(JdbcClient sql, MasterKey masterKey, Owners owners, Outbox outbox) {
    this.sql = sql;
    this.sealed = new SealedText(masterKey);
    this.owners = owners;
    this.outbox = outbox;
  }

  static boolean isGone(Courier.Outcome outcome) {
    return Objects.equals(outcome.status(), GONE);
  }

  /** Gives whether it still takes deliveries. */
  boolean note(UUID endpoint, Courier.Outcome outcome) {
    if (outcome.isSuccess()) {
      sql.sql(
              "update webhook_endpoints set status = 'active', consecutive_failures = 0, failing_since = null where id = ? and status <> 'disabled' and consecutive_failures > 0")
          .param(endpoint)
          .update();
      return true;
    }
    int failures =
        sql.sql(
                "update webhook_endpoints set consecutive_failures = consecutive_failures + 1, last_failure = ? where id = ? and status <> 'disabled' returning consecutive_failures")
            .params(outcome.describe(), endpoint)
            .query(Integer.class)
            .optional()
            .orElse(0);
    boolean isOver = failures >= DISABLED_AT || isGone(outcome);
    if (failures > 0 && isOver) {
      disable("id = ?", endpoint);
    } else if (failures == FAILING_AT) {
      warn("status = 'failing', failing_since = now(),", "id = ?", endpoint);
    }
    return failures > 0 && !isOver;
  }

  @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.MINUTES)
  public void watchTheFailing() {
    disable("status = 'failing' and failing_since <= now() - interval '14 days'");
    warn("", "status = 'failing' and warned_at <= now() - interval '24 hours'");
  }

  private void warn(String changes, String condition, Object... parameters) {
    change(
        changes + " warned_at = now()",
        condition,
        parameters,
        "A webhook endpoint is failing",
        "Events are still being tried. After ten failures in a row, or 14 days of them, it is disabled.");
  }

  private void disable(String condition, Object... parameters) {
    for (UUID endpoint :
        change(
            "status = 'disabled'",
            condition,
            parameters,
            "A webhook endpoint was disabled",
            "It gets no events until you save it again. Those that it missed are in its log, where you can replay them.")) {
      sql.sql(
              "update webhook_deliveries set status = 'exhausted' where endpoint_id = ? and status = 'pending'")
          .param(endpoint)
          .update();
    }
  }

  /** Mails the owner of each endpoint that it changes. */
  private List<UUID> change(
      String changes, String condition, Object[] parameters, String subject, String outlook) {
    record Changed(UUID id, UUID owner, String news) {}
    List<Changed> changed =
        sql.sql(
                "update webhook_endpoints set "
                    + changes
                    + " where "
                    + condition
                    + " returning id, owner_id, url, last_failure")
            .params(parameters)
            .query((row, _) ->
                new Changed(
                    row.getObject(1, UUID.class),
                    row.getObject(2, UUID.class),
                    "The last delivery to %s failed. %s"
                        .formatted(
                            sealed.convertToEntityAttribute(row.getBytes(3)), row.getString(4))))
            .list();
    changed.forEach(one ->
        owners.contactsOf(one.owner()).stream()
            .findFirst()
            .ifPresent(to ->
                outbox.send(
                    Letter.of(to, subject, one.news(), outlook)
                        .linkingTo("See its deliveries", "/developers"))));
    return changed.stream().map(Changed::id).toList();
  }
}
