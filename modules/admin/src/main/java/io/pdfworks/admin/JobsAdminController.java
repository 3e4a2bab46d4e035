package io.pdfworks.admin;

import io.pdfworks.accounts.AuditLog;
import io.pdfworks.engine.Workload;
import io.pdfworks.jobs.JobControl;
import io.pdfworks.jobs.WorkerHealth;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Page;
import io.pdfworks.platform.PublicId;
import io.pdfworks.platform.Settings;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.SimplePropertyRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/internal/admin")
class JobsAdminController {
  private static final int SHOWN = 50;

  /** The workers are this node's, and the jobs are every node's. */
  record Queue(String name, int workers, int waiting, int running, @Nullable Instant oldest) {}

  record Queues(List<Queue> queues, boolean areWorkersRunning, boolean redisAnswers) {}

  /** The error's code only, since its message may name a file. */
  record Line(
      @PublicId(IdKind.JOB) UUID id,
      String tool,
      String owner,
      String state,
      int attempts,
      @Nullable String errorCode,
      boolean canRetry,
      Instant createdAt) {}

  private final JdbcClient sql;
  private final JobControl control;
  private final WorkerHealth health;
  private final Settings settings;
  private final AuditLog audit;

  JobsAdminController(
      JdbcClient sql, JobControl control, WorkerHealth health, Settings settings, AuditLog audit) {
    this.sql = sql;
    this.control = control;
    this.health = health;
    this.settings = settings;
    this.audit = audit;
  }

  @GetMapping("/queues")
  Queues queues() {
    return new Queues(
        Stream.of(Workload.values()).map(this::queue).toList(),
        health.workersAreRunning(),
        health.redisAnswers());
  }

  @GetMapping("/jobs")
  Page<Line> jobs(
      @RequestParam(defaultValue = "") String state,
      @RequestParam(required = false) @Nullable String cursor) {
    List<Line> found =
        sql.sql(
                """
                select j.id, tool, state, attempts, error_code, j.created_at,
                  coalesce(w.name, case when u.site_role = 'guest' then u.display_name else u.email end) as owner,
                  finished_at is not null and exists (select from job_options where job_id = j.id) as can_retry
                from jobs j left join users u on u.id = j.owner_id left join workspaces w on w.id = j.owner_id
                where j.id < :before and :state in ('', state) order by j.id desc limit :limit
                """)
            .params(Map.of("before", IdKind.JOB.before(cursor), "state", state, "limit", SHOWN + 1))
            .query(new SimplePropertyRowMapper<>(Line.class))
            .list();
    return Page.of(found, SHOWN, line -> IdKind.JOB.format(line.id()));
  }

  @PostMapping("/jobs/{job}/cancel")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  @Transactional
  void cancel(@AuthenticationPrincipal Caller caller, @PathVariable String job) {
    control.cancel(IdKind.JOB.require(job));
    audit.recordStaff(caller.user(), "job.canceled", job);
  }

  @PostMapping("/jobs/{job}/retry")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  @Transactional
  void retry(@AuthenticationPrincipal Caller caller, @PathVariable String job) {
    audit.recordStaff(
        caller.user(), "job.retried", job + " as " + control.retry(IdKind.JOB.require(job)));
  }

  private Queue queue(Workload workload) {
    return sql.sql(
            """
            select :name as name, :workers as workers, count(*) filter (where state = 'queued') as waiting,
              count(*) filter (where state = 'running') as running, min(created_at) filter (where state = 'queued') as oldest
            from jobs where state in ('queued', 'running') and queue = :name
            """)
        .params(
            Map.of(
                "name",
                workload.name().toLowerCase(Locale.ROOT),
                "workers",
                settings.work().queue(workload).workers()))
        .query(Queue.class)
        .single();
  }
}
