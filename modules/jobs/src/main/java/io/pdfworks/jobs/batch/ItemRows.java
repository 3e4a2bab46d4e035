package io.pdfworks.jobs.batch;

import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.MasterKey;
import io.pdfworks.platform.SealedJson;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The table of batches' items. */
@Component
class ItemRows {
  record Due(int position, UUID job, List<UUID> documents, List<String> passwords) {}

  private final JdbcClient sql;
  private final SealedJson<String[]> passwords;
  private final SealedJson<ItemView.Outcome> outcomes;

  ItemRows(JdbcClient sql, MasterKey masterKey) {
    this.sql = sql;
    passwords = new SealedJson<>(masterKey, String[].class) {};
    outcomes = new SealedJson<>(masterKey, ItemView.Outcome.class) {};
  }

  /** Gives the id that its job will have. */
  UUID insert(UUID batch, int position, BatchOrder.Item item) {
    UUID job = IdKind.newUuid();
    sql.sql(
            "insert into batch_items (batch_id, position, document_ids, passwords, job_id) values (?, ?, ?, ?, ?)")
        .params(
            Arrays.asList(
                batch,
                position,
                item.documents().toArray(UUID[]::new),
                item.passwords().isEmpty()
                    ? null
                    : passwords.seal(item.passwords().toArray(String[]::new)),
                job))
        .update();
    return job;
  }

  BatchView.Counts count(UUID batch) {
    return sql.sql(
            """
            select count(*) filter (where state = 'queued') as queued, count(*) filter (where state = 'running') as running,
              count(*) filter (where state = 'succeeded') as succeeded, count(*) filter (where state = 'failed') as failed,
              count(*) filter (where state = 'canceled') as canceled
            from batch_items where batch_id = ?
            """)
        .param(batch)
        .query(BatchView.Counts.class)
        .single();
  }

  /** Marks the next as running. */
  List<Due> take(UUID batch, int count) {
    return sql.sql(
            """
            with taken as (
              update batch_items set state = 'running' where batch_id = :batch and position in (
                select position from batch_items where batch_id = :batch and state = 'queued' order by job_id limit :count)
              returning *)
            select position, job_id, document_ids, passwords from taken order by job_id
            """)
        .param("batch", batch)
        .param("count", count)
        .query((row, _) ->
            new Due(
                row.getInt(1),
                row.getObject(2, UUID.class),
                idsIn(row, "document_ids"),
                row.getBytes(4) == null ? List.of() : List.of(passwords.open(row.getBytes(4)))))
        .list();
  }

  /** The jobs of running items, or only those that have ended. */
  List<UUID> jobsOf(UUID batch, boolean onlyEnded) {
    return ids(
        "select job_id from batch_items i where batch_id = ? and state = 'running' and (not ? or (select finished_at is not null from jobs where id = i.job_id)) order by job_id",
        batch,
        onlyEnded);
  }

  /** Gives its position. */
  int settle(
      UUID batch,
      UUID job,
      String state,
      List<UUID> made,
      ItemView.Outcome outcome,
      @Nullable Integer firstNumber,
      int numbered) {
    return sql.sql(
            """
            update batch_items set state = :state, made_ids = :made, outcome = :outcome, first_number = cast(:first as integer),
              last_number = cast(:first as integer) + :numbered - 1, passwords = case when :state <> 'succeeded' then passwords end
            where batch_id = :batch and state = 'running' and job_id = :job returning position
            """)
        .params(
            Map.of(
                "batch",
                batch,
                "job",
                job,
                "state",
                state,
                "made",
                made.toArray(UUID[]::new),
                "outcome",
                outcomes.seal(outcome),
                "numbered",
                numbered))
        .param("first", numbered == 0 ? null : firstNumber)
        .query(Integer.class)
        .single();
  }

  /** Gives the ids that their jobs would have had. */
  List<UUID> cancelQueued(UUID batch) {
    return ids(
        "update batch_items set state = 'canceled' where batch_id = ? and state = 'queued' returning job_id",
        batch);
  }

  /** Behind all others, in their own order. Gives their new jobs' ids. */
  List<UUID> requeueUnsuccessful(UUID batch) {
    List<UUID> jobs = new ArrayList<>();
    for (int position :
        sql.sql(
                "select position from batch_items where batch_id = ? and state in ('failed', 'canceled') order by position")
            .param(batch)
            .query((row, _) -> row.getInt(1))
            .list()) {
      jobs.add(IdKind.newUuid());
      sql.sql(
              "update batch_items set state = 'queued', outcome = null, job_id = ? where batch_id = ? and position = ?")
          .params(jobs.getLast(), batch, position)
          .update();
    }
    return jobs;
  }

  List<UUID> queuedInputs(UUID batch) {
    return ids(
        "select distinct unnest(document_ids) from batch_items where batch_id = ? and state = 'queued'",
        batch);
  }

  /** Inputs and all that was made. */
  List<UUID> documents(UUID batch) {
    return ids(
        "select distinct unnest(document_ids || made_ids) from batch_items where batch_id = ?",
        batch);
  }

  /** One whose job still waits for a worker is shown as queued. */
  List<ItemView> after(UUID batch, int position, int limit) {
    return sql.sql(
            """
            select i.*, j.progress, j.state as job_state from batch_items i left join jobs j on j.id = i.job_id and i.state = 'running'
            where i.batch_id = ? and position > ? order by position limit ?
            """)
        .params(batch, position, limit)
        .query((row, _) -> viewOf(row))
        .list();
  }

  private ItemView viewOf(ResultSet row) throws SQLException {
    ItemView.Outcome outcome =
        row.getBytes("outcome") == null
            ? ItemView.Outcome.NONE
            : outcomes.open(row.getBytes("outcome"));
    String output =
        idsIn(row, "made_ids").stream().findFirst().map(IdKind.DOCUMENT::format).orElse(null);
    return new ItemView(
        row.getInt("position"),
        idsIn(row, "document_ids").stream().map(IdKind.DOCUMENT::format).toList(),
        "queued".equals(row.getString("job_state")) ? "queued" : row.getString("state"),
        output == null ? row.getInt("progress") : 100,
        output,
        outcome.artifacts(),
        outcome.warnings(),
        outcome.error(),
        row.getObject("first_number", Integer.class),
        row.getObject("last_number", Integer.class));
  }

  private List<UUID> ids(String query, Object... parameters) {
    return sql.sql(query).params(parameters).query((row, _) -> row.getObject(1, UUID.class)).list();
  }

  private static List<UUID> idsIn(ResultSet row, String column) throws SQLException {
    return List.of((UUID[]) row.getArray(column).getArray());
  }
}
