package io.pdfworks.admin;

import io.pdfworks.platform.Fields;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.SimplePropertyRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The figures behind the charts. */
@RestController
class ActivityController {
  private enum Span {
    DAY("hour", 24),
    MONTH("day", 30);

    private final String unit;
    private final int steps;

    Span(String unit, int steps) {
      this.unit = unit;
      this.steps = steps;
    }
  }

  /**
   * A failure here is the server's fault, and a refusal the file's. Latency runs from submission.
   */
  record Step(
      Instant start,
      int succeeded,
      int refused,
      int failed,
      @Nullable Double medianSeconds,
      @Nullable Double slowSeconds,
      int tasks,
      int ocrPages) {}

  record ToolUse(String tool, int jobs, int failed, double medianSeconds) {}

  record Activity(List<Step> steps, List<ToolUse> tools) {}

  private static final String IS_FAULT =
      "(state = 'expired' or error_code in ('internal_error', 'unavailable', 'conversion_failed'))";
  private static final String SECONDS =
      "within group (order by extract(epoch from finished_at - created_at))";

  private final JdbcClient sql;

  ActivityController(JdbcClient sql) {
    this.sql = sql;
  }

  @GetMapping("/internal/admin/activity")
  Activity activity(@RequestParam(defaultValue = "day") String span) {
    Span chosen = Fields.oneOf(span, "span", List.of(Span.values()));
    Map<String, Object> period =
        Map.of("unit", chosen.unit, "step", "1 " + chosen.unit, "steps", chosen.steps);
    return new Activity(
        sql.sql(
                """
                select * from (
                    select date_trunc(:unit, now(), 'UTC') - n * cast(:step as interval) as start
                    from generate_series(0, :steps - 1) n) steps,
                  lateral (
                    select count(*) filter (where state = 'succeeded') as succeeded,
                      count(*) filter (where state = 'failed' and not %1$s) as refused,
                      count(*) filter (where %1$s) as failed,
                      percentile_cont(0.5) %2$s filter (where state = 'succeeded') as median_seconds,
                      percentile_cont(0.95) %2$s filter (where state = 'succeeded') as slow_seconds
                    from jobs where finished_at >= start and finished_at < start + cast(:step as interval)) ended,
                  lateral (
                    select count(*) as tasks, coalesce(sum(ocr_pages), 0) as ocr_pages from usage_records
                    where is_counted and created_at >= start and created_at < start + cast(:step as interval)) used
                order by start
                """
                    .formatted(IS_FAULT, SECONDS))
            .params(period)
            .query(new SimplePropertyRowMapper<>(Step.class))
            .list(),
        sql.sql(
                """
                select tool, count(*) as jobs, count(*) filter (where %s) as failed, percentile_cont(0.5) %s as median_seconds
                from jobs where finished_at > now() - :steps * cast(:step as interval)
                group by tool order by jobs desc, tool limit 10
                """
                    .formatted(IS_FAULT, SECONDS))
            .params(period)
            .query(new SimplePropertyRowMapper<>(ToolUse.class))
            .list());
  }
}
