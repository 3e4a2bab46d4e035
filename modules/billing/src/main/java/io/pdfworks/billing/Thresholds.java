package io.pdfworks.billing;

import io.pdfworks.accounts.Owners;
import io.pdfworks.platform.Happening;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Letter;
import io.pdfworks.platform.Outbox;
import java.sql.Timestamp;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Mails those who answer for an owner, once each, at 80% and at 100% of a quota or a spend cap. */
@Component
class Thresholds {
  private static final List<Integer> PERCENTS = List.of(80, 100);

  private record Counted(int tasks, long keyMills) {}

  private final JdbcClient sql;
  private final SpendCaps caps;
  private final Owners owners;
  private final Outbox outbox;

  private final ApplicationEventPublisher listeners;

  Thresholds(
      JdbcClient sql,
      SpendCaps caps,
      Owners owners,
      Outbox outbox,
      ApplicationEventPublisher listeners) {
    this.listeners = listeners;
    this.sql = sql;
    this.caps = caps;
    this.owners = owners;
    this.outbox = outbox;
  }

  /** A day's few tasks are shown on the page, and are not worth a mail. */
  void check(UUID owner, @Nullable UUID key, Entitlement now) {
    Plan plan = now.plan();
    if (plan.tasks() == null || plan.countsByDay()) {
      return;
    }
    Counted counted =
        sql.sql(
                """
                select count(*) as tasks, coalesce(sum(cost_mills) filter (where api_key_id = ?), 0) as key_mills
                from usage_records where owner_id = ? and created_at >= ? and is_counted
                """)
            .params(Arrays.asList(key, owner, Timestamp.from(now.periodStart())))
            .query(Counted.class)
            .single();
    int price = Objects.requireNonNullElse(plan.overageMills(), 0);
    Integer cap = key == null ? null : caps.of(owner, key, now.periodStart()).capCents();
    for (int percent : PERCENTS) {
      if (100L * counted.tasks() >= (long) percent * plan.tasks() && isNews(owner, percent, now)) {
        announce(owner, null, percent, now);
        String beyond =
            price > 0
                ? String.format(Locale.ROOT, "Each task beyond them costs $%.3f.", price / 1000.0)
                : "Tasks beyond them are refused.";
        mail(
            owner,
            percent + "% of this period’s tasks are used",
            String.format(
                Locale.ROOT,
                "%,d of the %,d tasks of the %s plan are used. %s",
                counted.tasks(),
                plan.tasks(),
                plan.name(),
                beyond));
      }
      // A cap is reached once no further task fits under it.
      long spent = counted.keyMills() + (percent == 100 ? price - 1 : 0);
      if (key != null
          && cap != null
          && counted.keyMills() > 0
          && 10 * spent >= (long) percent * cap
          && isNews(key, percent, now)) {
        announce(owner, key, percent, now);
        mail(
            owner,
            "A key is at " + percent + "% of its spend cap",
            String.format(
                Locale.ROOT,
                "The key %s has spent $%.2f of its cap of $%.2f. At the cap, its tasks are refused.",
                IdKind.KEY.format(key),
                counted.keyMills() / 1000.0,
                cap / 100.0));
      }
    }
  }

  private void announce(UUID owner, @Nullable UUID key, int percent, Entitlement now) {
    listeners.publishEvent(
        new Happening(
            owner,
            false,
            "usage.threshold",
            null,
            () ->
                new UsageThreshold(
                    percent,
                    key == null ? null : IdKind.KEY.format(key),
                    now.periodStart(),
                    now.periodEnd())));
  }

  private boolean isNews(UUID subject, int percent, Entitlement now) {
    return sql.sql("insert into usage_notices values (?, ?, ?) on conflict do nothing")
            .params(subject, Timestamp.from(now.periodStart()), percent)
            .update()
        == 1;
  }

  private void mail(UUID owner, String subject, String news) {
    String about = "This is about " + owners.get(owner).name() + ".";
    owners
        .contactsOf(owner)
        .forEach(to ->
            outbox.send(Letter.of(to, subject, about, news).linkingTo("See the plan", "/billing")));
  }
}
