package io.pdfworks.billing;

import static java.util.Objects.requireNonNullElse;

import io.pdfworks.accounts.Owners;
import io.pdfworks.billing.stripe.Subscription;
import io.pdfworks.billing.stripe.Subscriptions;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.Settings;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** The one place that decides what an owner may do. The pages show its answer before a task. */
@Service
public class Entitlements {
  private record Tally(int tasks, int pages, long mills) {}

  private final JdbcClient sql;
  private final Owners owners;
  private final Plans plans;
  private final Subscriptions subscriptions;
  private final boolean hasQuotas;
  private final Clock clock;

  Entitlements(
      JdbcClient sql,
      Owners owners,
      Plans plans,
      Subscriptions subscriptions,
      Settings settings,
      Clock clock) {
    this.sql = sql;
    this.owners = owners;
    this.plans = plans;
    this.subscriptions = subscriptions;
    this.clock = clock;
    hasQuotas = settings.stripe() != null;
  }

  public boolean hasQuotas() {
    return hasQuotas;
  }

  public Plan planOf(UUID owner) {
    if (!hasQuotas) {
      return Plan.SELF_HOSTED;
    }
    return plans.get(
        sql.sql(
                "select granted_plan from billing_accounts where owner_id = ? and granted_plan is not null")
            .param(owner)
            .query(String.class)
            .optional()
            .or(() -> paidBy(owner).map(Subscription::plan))
            .orElseGet(
                () -> owners.get(owner).kind() == Owners.Kind.GUEST ? Plan.GUEST : Plan.FREE));
  }

  public Entitlement of(UUID owner) {
    return of(owner, 1);
  }

  /** Refuses unless so many tasks can start. */
  Entitlement allowing(UUID owner, int tasks) {
    Entitlement now = of(owner, tasks);
    if (now.refusal() != null) {
      throw now.refusal().raised();
    }
    return now;
  }

  private Entitlement of(UUID owner, int wanted) {
    Plan plan = planOf(owner);
    LocalDate today = LocalDate.now(clock);
    LocalDate first = plan.countsByDay() ? today : today.withDayOfMonth(1);
    LocalDate next = plan.countsByDay() ? first.plusDays(1) : first.plusMonths(1);
    Optional<Subscription> paid = paidBy(owner).filter(one -> one.plan().equals(plan.key()));
    Instant start =
        paid.map(one -> one.periodStartAt(clock.instant()))
            .orElse(first.atStartOfDay().toInstant(ZoneOffset.UTC));
    Instant end =
        paid.map(one -> one.periodEndAt(clock.instant()))
            .orElse(next.atStartOfDay().toInstant(ZoneOffset.UTC));
    Tally used =
        sql.sql(
                """
                select count(*) as tasks, coalesce(sum(ocr_pages), 0) as pages, coalesce(sum(cost_mills), 0) as mills
                from usage_records where owner_id = ? and created_at >= ?
                """)
            .params(owner, Timestamp.from(start))
            .query(Tally.class)
            .single();
    // With no subscription to bill it to, a granted plan has no overage.
    boolean isSpent =
        plan.tasks() != null
            && used.tasks() + wanted > plan.tasks()
            && (plan.overageMills() == null || paid.isEmpty());
    return new Entitlement(
        plan,
        start,
        end,
        used.tasks(),
        used.pages(),
        used.mills(),
        envelopesSince(
            owner,
            paid.isPresent()
                ? start
                : today.withDayOfMonth(1).atStartOfDay().toInstant(ZoneOffset.UTC)),
        refusalOf(owner, plan, isSpent, used.tasks()));
  }

  public void requireRoomFor(UUID owner, long fileBytes) {
    Plan plan = planOf(owner);
    if (fileBytes > plan.fileBytes()) {
      throw new ApiException(
          ErrorCode.FILE_TOO_LARGE,
          "file",
          "The %s plan takes files of up to %d MB on the server. Send a smaller one, or upgrade."
              .formatted(plan.name(), plan.fileBytes() >> 20));
    }
  }

  public void requireBatchOf(UUID owner, int items) {
    Plan plan = planOf(owner);
    if (items > plan.batchSize()) {
      throw new ApiException(
          ErrorCode.QUOTA_EXCEEDED,
          plan.batchSize() == 0
              ? "The %s plan has no batches on the server. Upgrade, or send single jobs."
                  .formatted(plan.name())
              : "The %s plan takes batches of up to %d. Split this one, or upgrade."
                  .formatted(plan.name(), plan.batchSize()));
    }
  }

  public void requireEnvelopes(UUID owner, int count) {
    Entitlement now = of(owner);
    Integer most = now.plan().envelopes();
    if (most != null && now.envelopesUsed() + count > most) {
      throw new ApiException(
          ErrorCode.QUOTA_EXCEEDED,
          "The %s plan sends %d envelopes a month, and has %d left. Upgrade, or wait for the next month."
              .formatted(now.plan().name(), most, Math.max(0, most - now.envelopesUsed())));
    }
  }

  /** Older jobs are hidden and not deleted, so they come back with a better plan. */
  public Instant historyStart(UUID owner) {
    return clock.instant().minus(Duration.ofDays(planOf(owner).historyDays()));
  }

  private int envelopesSince(UUID owner, Instant start) {
    return sql.sql("select count(*) from sent_envelopes where owner_id = ? and created_at >= ?")
        .params(owner, Timestamp.from(start))
        .query(Integer.class)
        .single();
  }

  private Optional<Subscription> paidBy(UUID owner) {
    return hasQuotas
        ? subscriptions.current(owner).filter(one -> one.entitlesAt(clock.instant()))
        : Optional.empty();
  }

  private Entitlement.@Nullable Refusal refusalOf(
      UUID owner, Plan plan, boolean isSpent, int used) {
    if (hasQuotas && owners.get(owner).kind() == Owners.Kind.UNVERIFIED) {
      return Entitlement.Refusal.of(
          ErrorCode.VERIFICATION_REQUIRED,
          "Verify your address to use the server’s tools. The link is in your mail.");
    }
    return isSpent
        ? Entitlement.Refusal.of(
            ErrorCode.QUOTA_EXCEEDED,
            "The %s plan has %d server tasks a %s, and %s. Upgrade, or wait %s."
                .formatted(
                    plan.name(),
                    plan.tasks(),
                    plan.taskPeriod(),
                    used < requireNonNullElse(plan.tasks(), 0)
                        ? "too few are left for this batch"
                        : "they are used",
                    plan.countsByDay() ? "until midnight UTC" : "for the next period"))
        : null;
  }
}
