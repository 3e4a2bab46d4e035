package io.pdfworks.jobs;

import io.pdfworks.accounts.Holdings;
import io.pdfworks.jobs.state.JobRepository;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Page;
import java.io.IOException;
import java.time.Instant;
import java.util.UUID;
import org.springframework.core.annotation.Order;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** All of an owner's jobs at once. */
@Component
@Order(0)
class OwnedJobs implements Holdings {
  private static final int AT_A_TIME = 1000;

  private final Jobs jobs;
  private final JobRepository rows;
  private final JdbcClient sql;

  OwnedJobs(Jobs jobs, JobRepository rows, JdbcClient sql) {
    this.jobs = jobs;
    this.rows = rows;
    this.sql = sql;
  }

  /** With those that the plan's history hides. */
  @Override
  public void export(UUID owner, Archive archive) throws IOException {
    String cursor = null;
    int part = 1;
    do {
      Page<JobView> page =
          jobs.listSince(owner, Instant.EPOCH, IdKind.JOB.before(cursor), AT_A_TIME);
      archive.addJson("jobs-" + part++ + ".json", page.data());
      cursor = page.nextCursor();
    } while (cursor != null);
  }

  /** Those that are purged hold nothing of the user's, and may be very many. */
  @Override
  public void destroy(UUID owner) {
    rows.unpurgedIdsOf(owner).forEach(id -> jobs.delete(owner, id));
    sql.sql(
            "update jobs set deleted_at = now() where owner_id = ? and deleted_at is null and purged_at is not null")
        .param(owner)
        .update();
  }
}
