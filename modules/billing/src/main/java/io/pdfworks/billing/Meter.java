package io.pdfworks.billing;

import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.ErrorCode;
import java.sql.Timestamp;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/**
 * Counts tasks. One is reserved when it is submitted, so it cannot be refused halfway, and is
 * counted or given back in the transaction that ends it.
 */
@Service
@Transactional(propagation = Propagation.MANDATORY)
public class Meter {
  private record Task(UUID ownerId, @Nullable UUID apiKeyId, int costMills) {}

  private final JdbcClient sql;
  private final Entitlements entitlements;
  private final SpendCaps caps;
  private final Thresholds thresholds;

  Meter(JdbcClient sql, Entitlements entitlements, SpendCaps caps, Thresholds thresholds) {
    this.sql = sql;
    this.entitlements = entitlements;
    this.caps = caps;
    this.thresholds = thresholds;
  }

  /** Refuses a task that would be refused, and otherwise gives its cost. */
  public int quote(Caller caller) {
    return quote(caller, 1).getFirst();
  }

  public void reserve(Caller caller, UUID task) {
    reserveAll(caller, List.of(task));
  }

  /** For a batch: all of them or none. */
  public void reserveAll(Caller caller, List<UUID> tasks) {
    if (!caller.testMode()) {
      takeTurn(caller.ownerId());
      sql.sql(
              "insert into usage_records (task_id, cost_mills, owner_id, api_key_id) select *, ?, cast(? as uuid) from unnest(?, ?)")
          .params(
              Arrays.asList(
                  caller.ownerId(),
                  caller.keyId(),
                  tasks.toArray(UUID[]::new),
                  quote(caller, tasks.size()).toArray(Integer[]::new)))
          .update();
    }
  }

  private List<Integer> quote(Caller caller, int count) {
    if (caller.testMode() || !entitlements.hasQuotas()) {
      return Collections.nCopies(count, 0);
    }
    Entitlement now = entitlements.allowing(caller.ownerId(), count);
    List<Integer> costs = IntStream.range(0, count).mapToObj(now::millsAfter).toList();
    int mills = costs.stream().mapToInt(cost -> cost).sum();
    if (mills > 0
        && caller.keyId() != null
        && !caps.of(caller.ownerId(), caller.keyId(), now.periodStart()).allows(mills)) {
      throw new ApiException(
          ErrorCode.SPEND_CAP_REACHED,
          "This would take the key past its spend cap for the period. Raise the cap, or wait for the next period.");
    }
    return costs;
  }

  public void count(UUID id, int ocrPages) {
    Task task =
        sql.sql(
                "update usage_records set is_counted = true, ocr_pages = ? where task_id = ? and not is_counted returning owner_id, api_key_id, cost_mills")
            .params(ocrPages, id)
            .query(Task.class)
            .optional()
            .orElse(null);
    if (task != null && entitlements.hasQuotas()) {
      takeTurn(task.ownerId());
      Entitlement now = entitlements.of(task.ownerId());
      if (task.costMills() > 0) {
        waiveIfIncluded(id, task.ownerId(), now);
      }
      thresholds.check(task.ownerId(), task.apiKeyId(), now);
    }
  }

  /** Counts envelopes as they are sent, or refuses them all. */
  public void countEnvelopes(UUID owner, List<UUID> envelopes) {
    takeTurn(owner);
    entitlements.requireEnvelopes(owner, envelopes.size());
    envelopes.forEach(
        id -> sql.sql("insert into sent_envelopes values (?, ?)").params(id, owner).update());
  }

  public void giveBack(UUID... tasks) {
    sql.sql("delete from usage_records where task_id = any (?) and not is_counted")
        .param(tasks)
        .update();
  }

  /** An included task that failed after this one was priced has left its place to it. */
  private void waiveIfIncluded(UUID task, UUID owner, Entitlement now) {
    sql.sql(
            """
            update usage_records set cost_mills = 0 where task_id = :task and created_at >= :since and :included > (
              select count(*) from usage_records where owner_id = :owner and created_at >= :since and cost_mills = 0)
            """)
        .params(
            Map.of(
                "task",
                task,
                "owner",
                owner,
                "since",
                Timestamp.from(now.periodStart()),
                "included",
                Objects.requireNonNullElse(now.plan().tasks(), 0)))
        .update();
  }

  /** Held to the end of the transaction, so that the last unit goes to one request only. */
  private void takeTurn(UUID owner) {
    if (entitlements.hasQuotas()) {
      sql.sql("select pg_advisory_xact_lock(hashtextextended(?, 0))")
          .param("usage " + owner)
          .query()
          .singleRow();
    }
  }
}
