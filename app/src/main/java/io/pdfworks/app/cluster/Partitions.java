package io.pdfworks.app.cluster;

import java.time.Clock;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Makes the months of the tables that grow with use, and drops them once all their rows are past
 * their time. A row that has no month lies in a default partition, so no insert ever fails.
 */
@Component
public class Partitions {
  private static final Logger log = LoggerFactory.getLogger(Partitions.class);
  private static final int MONTHS_AHEAD = 2;

  private record Monthly(String name, String column, int monthsKept) {
    String partition(YearMonth month) {
      return name + "_" + month.toString().replace('-', '_');
    }
  }

  private static final List<Monthly> TABLES =
      List.of(
          new Monthly("usage_records", "created_at", 24),
          new Monthly("job_events", "occurred_at", 3),
          new Monthly("webhook_deliveries", "created_at", 2));

  private final JdbcClient sql;
  private final TransactionTemplate transaction;
  private final Clock clock;

  public Partitions(DataSource database, Clock clock) {
    this.sql = JdbcClient.create(database);
    this.transaction = new TransactionTemplate(new JdbcTransactionManager(database));
    this.clock = clock;
  }

  @Scheduled(initialDelay = 1, fixedDelay = 1, timeUnit = TimeUnit.HOURS)
  public void maintain() {
    YearMonth now = YearMonth.from(clock.instant().atOffset(ZoneOffset.UTC));
    for (Monthly table : TABLES) {
      try {
        for (int ahead = 0; ahead <= MONTHS_AHEAD; ahead++) {
          make(table, now.plusMonths(ahead));
        }
        dropBefore(table, now.minusMonths(table.monthsKept()));
      } catch (DataAccessException e) {
        log.warn(
            "The months of {} wait for the next round: {}", table.name(), e.getClass().getName());
      }
    }
  }

  private void make(Monthly table, YearMonth month) {
    String partition = table.partition(month);
    if (monthsOf(table).contains(partition)) {
      return;
    }
    String from = startOf(month);
    String to = startOf(month.plusMonths(1));
    alone(
        table,
        () -> {
          if (!monthsOf(table).contains(partition)) {
            run(
                "create table %s (like %s including defaults including constraints)"
                    .formatted(partition, table.name()));
            run(
                "with moved as (delete from %s_default where %s >= %s and %2$s < %s returning *) insert into %s select * from moved"
                    .formatted(table.name(), table.column(), from, to, partition));
            run(
                "alter table %s attach partition %s for values from (%s) to (%s)"
                    .formatted(table.name(), partition, from, to));
          }
        });
  }

  private void dropBefore(Monthly table, YearMonth firstKept) {
    monthsOf(table).stream()
        .filter(partition -> partition.compareTo(table.partition(firstKept)) < 0)
        .forEach(partition -> alone(table, () -> run("drop table if exists " + partition)));
    run(
        "delete from %s_default where %s < %s"
            .formatted(table.name(), table.column(), startOf(firstKept)));
  }

  /**
   * It gives up before PostgreSQL would look for a deadlock, so it is never a job that loses one.
   */
  private void alone(Monthly table, Runnable change) {
    transaction.executeWithoutResult(_ -> {
      run("set local lock_timeout = '300ms'");
      run("lock table " + table.name());
      change.run();
    });
  }

  private List<String> monthsOf(Monthly table) {
    return sql.sql(
            "select relname from pg_inherits join pg_class on oid = inhrelid where inhparent = ?::regclass and relname ~ '_\\d{4}_\\d{2}$'")
        .param(table.name())
        .query((row, _) -> row.getString(1))
        .list();
  }

  private void run(String statement) {
    sql.sql(statement).update();
  }

  private static String startOf(YearMonth month) {
    return "'" + month + "-01 00:00+00'";
  }
}
