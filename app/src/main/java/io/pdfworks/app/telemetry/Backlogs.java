package io.pdfworks.app.telemetry;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** What waits, and for how long. It is read from the database, so every node says the same. */
@Component
class Backlogs {
  private static final String READINGS =
      """
      with queues as (
        select name, count(*) filter (where state = 'queued') as depth, count(*) filter (where state = 'running') as running,
          extract(epoch from now() - min(available_at) filter (where state = 'queued')) as age
        from unnest(array['engine', 'convert', 'ocr']) name
          left join jobs on queue = name and state in ('queued', 'running')
        group by name)
      select meter, queue, greatest(value, 0) as value from (
        select 'queue.depth', name, depth from queues
        union all select 'queue.running', name, running from queues
        union all select 'queue.age.seconds', name, age from queues
        union all select 'deletion.lag.seconds', null, extract(epoch from now() - min(expires_at))
          from document_blobs b
          where expires_at < now() and not exists (select from document_holds h where h.document_id = b.document_id)
        union all select 'webhook.lag.seconds', null, extract(epoch from now() - min(due_at))
          from webhook_deliveries where status = 'pending'
        union all select 'mail.lag.seconds', null, extract(epoch from now() - min(created_at))
          from mail where state = 'queued'
        union all select 'database.up', null, 1
      ) readings (meter, queue, value)
      """;

  private record Series(String meter, @Nullable String queue) {}

  private static final Series DATABASE_UP = new Series("database.up", null);

  private final Map<Series, Double> values = new ConcurrentHashMap<>();
  private final JdbcClient sql;
  private final MeterRegistry meters;

  Backlogs(JdbcClient sql, MeterRegistry meters) {
    this.sql = sql;
    this.meters = meters;
  }

  void read() {
    try {
      sql.sql(READINGS)
          .query(row -> {
            note(new Series(row.getString(1), row.getString(2)), row.getDouble(3));
          });
    } catch (DataAccessException _) {
      values.replaceAll((_, _) -> Double.NaN);
      note(DATABASE_UP, 0);
    }
  }

  private void note(Series series, double value) {
    if (values.put(series, value) == null) {
      Gauge.builder("pdfworks." + series.meter(), () -> values.getOrDefault(series, Double.NaN))
          .tags(series.queue() == null ? Tags.empty() : Tags.of("queue", series.queue()))
          .register(meters);
    }
  }
}
