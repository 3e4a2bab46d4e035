package io.pdfworks.jobs.batch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.pdfworks.engine.Workload;
import io.pdfworks.jobs.JobOrder;
import io.pdfworks.jobs.state.QueueNames;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.MasterKey;
import io.pdfworks.platform.SealedText;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.SimplePropertyRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The table of batches, and their journals. */
@Component
class BatchRows {
  /**
   * @param nextNumber null unless it gives Bates numbers
   */
  record Batch(
      UUID id,
      UUID ownerId,
      @Nullable UUID apiKeyId,
      @Nullable UUID createdBy,
      boolean isTest,
      String correlationId,
      String tool,
      Workload queue,
      Instant datedAt,
      BatchView.State state,
      @Nullable Integer nextNumber,
      Instant createdAt,
      @Nullable Instant finishedAt,
      @Nullable Instant expiresAt) {
    Caller caller() {
      return new Caller(ownerId, apiKeyId, Set.of(), isTest, createdBy);
    }

    boolean isRunning() {
      return state == BatchView.State.RUNNING;
    }

    BatchView view(BatchView.Counts counts) {
      return new BatchView(
          id,
          tool,
          state,
          counts.total(),
          counts,
          counts.percent(),
          correlationId,
          createdAt,
          finishedAt,
          expiresAt);
    }
  }

  private static final String SELECT =
      """
      select id, owner_id, api_key_id, created_by, is_test, correlation_id, tool, upper(queue) as queue, dated_at,
        upper(state) as state, next_number, created_at, finished_at, expires_at
      from batches where deleted_at is null and
      """;

  private final JdbcClient sql;
  private final MasterKey masterKey;
  private final SimplePropertyRowMapper<Batch> asBatch = new SimplePropertyRowMapper<>(Batch.class);

  BatchRows(JdbcClient sql, MasterKey masterKey) {
    this.sql = sql;
    this.masterKey = masterKey;
  }

  void insert(
      UUID id,
      Caller caller,
      JobOrder order,
      Workload queue,
      @Nullable Integer firstNumber,
      Instant now) {
    sql.sql(
            """
            insert into batches (id, owner_id, api_key_id, created_by, is_test, correlation_id, tool, queue, options, dated_at, next_number, created_at)
            values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
            """)
        .params(
            Arrays.asList(
                id,
                caller.ownerId(),
                caller.keyId(),
                caller.userId(),
                caller.testMode(),
                order.correlationId(),
                order.tool(),
                QueueNames.of(queue),
                masterKey.seal(order.options().getBytes(UTF_8), SealedText.PURPOSE),
                Timestamp.from(requireNonNullElse(order.deterministicTimestamp(), now)),
                firstNumber,
                Timestamp.from(now)))
        .update();
  }

  Batch get(UUID owner, UUID id) {
    return select("owner_id = ? and id = ?", owner, id).stream()
        .findFirst()
        .orElseThrow(IdKind.BATCH::notFound);
  }

  Batch lock(UUID owner, UUID id) {
    return lock(id)
        .filter(batch -> batch.ownerId().equals(owner))
        .orElseThrow(IdKind.BATCH::notFound);
  }

  Optional<Batch> lock(UUID id) {
    return select("id = ? for no key update", id).stream().findFirst();
  }

  List<Batch> newest(UUID owner, UUID before, int limit) {
    return select("owner_id = ? and id < ? order by id desc limit ?", owner, before, limit);
  }

  List<Batch> running() {
    return select("state = 'running'");
  }

  boolean isRunning(UUID owner, UUID id) {
    return !select("state = 'running' and owner_id = ? and id = ?", owner, id).isEmpty();
  }

  int countRunning(UUID owner) {
    return select("state = 'running' and owner_id = ?", owner).size();
  }

  /** Empty once no item can run again. */
  Optional<BatchOptions> optionsOf(Batch batch) {
    return sql.sql("select options from batches where id = ? and options is not null")
        .param(batch.id())
        .query((row, _) ->
            new BatchOptions(
                batch.tool(),
                new String(masterKey.open(row.getBytes(1), SealedText.PURPOSE), UTF_8)))
        .optional();
  }

  void numberFrom(Batch batch, int next) {
    sql.sql("update batches set next_number = ? where id = ?").params(next, batch.id()).update();
  }

  void end(Batch batch, BatchView.State how, boolean mayBeRetried, Instant now, Instant expiresAt) {
    sql.sql(
            "update batches set state = ?, finished_at = ?, expires_at = ?, options = case when ? then options end where id = ?")
        .params(
            how.wireName(),
            Timestamp.from(now),
            Timestamp.from(expiresAt),
            mayBeRetried,
            batch.id())
        .update();
  }

  void reopen(Batch batch) {
    sql.sql(
            "update batches set state = 'running', finished_at = null, expires_at = null where id = ?")
        .param(batch.id())
        .update();
  }

  /** Erases all that is sealed of the batches whose time is up. */
  void purge(Instant now) {
    sql.sql(
            """
            with purged as (update batches set purged_at = :now, options = null where purged_at is null and expires_at <= :now returning id)
            update batch_items set passwords = null, outcome = null where batch_id in (select id from purged)
            """)
        .param("now", Timestamp.from(now))
        .update();
  }

  /** Its jobs' rows stay, as a deleted job's does. */
  void delete(Batch batch) {
    sql.sql(
            """
            with hidden as (
              update jobs set warnings = null, error_message = null, error_param = null, purged_at = now(), deleted_at = now()
              where batch_id = :id returning id),
            emptied as (delete from job_options where job_id in (select id from hidden)),
            gone as (delete from batch_items where batch_id = :id)
            update batches set options = null, purged_at = now(), deleted_at = now() where id = :id
            """)
        .param("id", batch.id())
        .update();
  }

  /** The caller has locked the batch. */
  void note(Batch batch, String type, @Nullable Integer position, int progress) {
    sql.sql(
            "insert into batch_events select :id, coalesce(max(sequence), 0) + 1, :type, cast(:position as integer), :progress from batch_events where batch_id = :id")
        .param("id", batch.id())
        .param("type", type)
        .param("position", position)
        .param("progress", progress)
        .update();
  }

  List<BatchEvent> eventsAfter(UUID batch, int sequence) {
    return sql.sql(
            "select * from batch_events where batch_id = ? and sequence > ? order by sequence")
        .params(batch, sequence)
        .query(new SimplePropertyRowMapper<>(BatchEvent.class))
        .list();
  }

  private List<Batch> select(String condition, Object... parameters) {
    return sql.sql(SELECT + condition).params(parameters).query(asBatch).list();
  }
}
