package io.pdfworks.billing.web;

import io.pdfworks.billing.Entitlement;
import io.pdfworks.billing.Entitlements;
import io.pdfworks.billing.Plan;
import io.pdfworks.billing.Plans;
import io.pdfworks.platform.Caller;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Instant;
import java.util.List;
import org.springframework.jdbc.core.SimplePropertyRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Usage")
class UsageController {
  private final Entitlements entitlements;
  private final Plans plans;

  private final JdbcClient sql;

  @Schema(name = "UsageDay")
  record Day(Instant start, int tasks, int ocrPages, long overageMills) {}

  @Schema(name = "UsageDays")
  record Days(List<Day> data) {}

  UsageController(Entitlements entitlements, Plans plans, JdbcClient sql) {
    this.sql = sql;
    this.entitlements = entitlements;
    this.plans = plans;
  }

  @Operation(summary = "Say what the plan allows, and how much of that is used")
  @GetMapping({"/v1/usage", "/internal/usage"})
  Entitlement getUsage(@AuthenticationPrincipal Caller caller) {
    return entitlements.of(caller.ownerId());
  }

  @Operation(summary = "Give the tasks of each of the last 30 days, in UTC")
  @GetMapping({"/v1/usage/days", "/internal/usage/days"})
  Days getUsageByDay(@AuthenticationPrincipal Caller caller) {
    return new Days(
        sql.sql(
                """
                select start, count(task_id) as tasks, coalesce(sum(ocr_pages), 0) as ocr_pages, coalesce(sum(cost_mills), 0) as overage_mills
                from generate_series(29, 0, -1) ago
                  cross join lateral (select date_trunc('day', now(), 'UTC') - ago * interval '24 hours' as start) day
                  left join usage_records on owner_id = ? and is_counted and created_at >= start and created_at < start + interval '24 hours'
                group by start order by start
                """)
            .param(caller.ownerId())
            .query(new SimplePropertyRowMapper<>(Day.class))
            .list());
  }

  @GetMapping("/internal/plans")
  List<Plan> listPlans() {
    return entitlements.hasQuotas() ? plans.all() : List.of();
  }
}
