package io.pdfworks.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Uses a node whose tables hold a million old jobs, and asks PostgreSQL how many rows that read. So
 * the queries are the real ones, the janitors' among them.
 */
final class ScaleDrill {
  private static final int MOST_ROWS_READ = 100_000;

  /** All to one owner, which is the worst case for its lists. The ids sort before any new one. */
  private static final String HISTORY =
      """
      create temporary table past as
        select lpad(to_hex(n), 32, '0')::uuid as id, (select id from users where site_role = 'user') as owner,
          now() - interval '40 days' - n * interval '1 s' as at
        from generate_series(1, 1000000) n;
      insert into documents (id, owner_id, mime_type, size_bytes, status, created_at, deleted_at)
        select id, owner, 'application/pdf', 1, 'expired', at, at from past;
      insert into jobs (id, owner_id, correlation_id, tool, queue, state, input_document_ids, output_document_id,
                        available_at, finished_at, expires_at, purged_at, created_at)
        select id, owner, '', 'rotate', 'engine', 'succeeded', '{}', id, at, at, at, at, at from past;
      insert into job_events (id, job_id, sequence, event_type, occurred_at) select id, id, 1, 'succeeded', at from past;
      insert into usage_records (task_id, owner_id, is_counted, created_at) select id, owner, true, at from past;
      analyze
      """;

  private static final String ROWS_READ =
      """
      select relname, seq_tup_read + coalesce((select sum(idx_tup_read) from pg_stat_user_indexes i where i.relid = t.relid), 0)
      from pg_stat_user_tables t join pg_class c using (relname) where relkind = 'r' and reltuples > 500000
      """;

  private ScaleDrill() {}

  static String run(Cluster cluster) throws Exception {
    cluster.start("both");
    Client client = cluster.client(0, cluster.newKey("live"));

    cluster.database().sql(HISTORY).update();
    cluster.killAndRestart(0, "both"); // Its plans were made for empty tables.
    Map<String, Long> before = rowsRead(cluster);

    for (int round = 0; round < 20; round++) {
      for (Chore chore : Chore.OF_THE_ENGINE) {
        String job = chore.submit(client);
        client.history(job);
        chore.expectDone(client, job);
        client.call("DELETE", "/v1/jobs/" + job).expect(204);
      }
      client.post("/v1/tools/repair", Form.of(Pdfs.of("a"))).expect(200);
      client.awaitBatch(
          client.batch("repair", List.of(client.upload(Pdfs.of("a"))), "{}").field("id"));
      Stream.of("jobs", "documents", "batches", "usage")
          .forEach(list -> client.get("/v1/" + list).expect(200));
      cluster.metrics(0);
    }
    cluster.node(0).close(); // A connection reports its counts when it ends.

    Map<String, Long> read = rowsRead(cluster);
    read.replaceAll((table, count) -> count - before.get(table));
    assertThat(read)
        .hasSize(4)
        .allSatisfy((table, count) -> assertThat(count).as(table).isLessThan(MOST_ROWS_READ));
    return "Rows read by 140 jobs and 80 lists, of a million in each table: " + read;
  }

  private static Map<String, Long> rowsRead(Cluster cluster) {
    Map<String, Long> read = new TreeMap<>();
    cluster
        .database()
        .sql(ROWS_READ)
        .query(row -> {
          read.put(row.getString(1), row.getLong(2));
        });
    return read;
  }
}
