package io.pdfworks.billing.stripe;

import com.stripe.net.RequestOptions;
import com.stripe.param.SubscriptionCancelParams;
import com.stripe.param.SubscriptionItemUpdateParams;
import com.stripe.param.billing.MeterEventCreateParams;
import io.pdfworks.accounts.Owners;
import io.pdfworks.billing.Plans;
import io.pdfworks.platform.ApiException;
import java.time.Instant;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import net.javacrumbs.shedlock.spring.annotation.SchedulerLock;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.SimplePropertyRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Tells Stripe what has changed here. Each round compares the two sides afresh, so a request never
 * waits for Stripe, and whatever fails is simply found again.
 */
@Component
public class Errands {
  private static final Logger log = LoggerFactory.getLogger(Errands.class);

  private record Overage(UUID taskId, String customer, Instant createdAt) {}

  private final JdbcClient sql;
  private final Gateway gateway;
  private final Mirror mirror;
  private final Owners owners;
  private final Plans plans;

  Errands(JdbcClient sql, Gateway gateway, Mirror mirror, Owners owners, Plans plans) {
    this.sql = sql;
    this.gateway = gateway;
    this.mirror = mirror;
    this.owners = owners;
    this.plans = plans;
  }

  @Scheduled(fixedDelay = 20, timeUnit = TimeUnit.SECONDS)
  @SchedulerLock(name = "stripe-errands", lockAtLeastFor = "15s", lockAtMostFor = "10m")
  void runOnOneNode() {
    run();
  }

  public void run() {
    if (gateway.isOn()) {
      // First, so that a closed account's last invoice has it.
      sql.sql(
              """
              select task_id, stripe_customer_id as customer, u.created_at
              from usage_records u join billing_accounts using (owner_id)
              where is_counted and cost_mills > 0 and reported_at is null order by task_id desc limit 1000
              """)
          .query(new SimplePropertyRowMapper<>(Overage.class))
          .list()
          .forEach(overage -> attempt(() -> report(overage)));
      sql.sql("select * from subscriptions where " + Subscriptions.IS_OPEN)
          .query(new SimplePropertyRowMapper<>(Subscription.class))
          .list()
          .forEach(subscription -> attempt(() -> follow(subscription)));
      sql.sql("delete from stripe_events where created_at < now() - interval '35 days'").update();
    }
  }

  /** The task's id keeps a second try within a day from billing it again. */
  private void report(Overage overage) {
    String id = overage.taskId().toString();
    var event =
        MeterEventCreateParams.builder()
            .setEventName(Prices.METER)
            .setIdentifier(id)
            .setTimestamp(overage.createdAt().getEpochSecond())
            .putPayload("stripe_customer_id", overage.customer())
            .putPayload("value", "1");
    gateway.ask(stripe ->
        stripe
            .v1()
            .billing()
            .meterEvents()
            .create(
                event.build(), RequestOptions.builder().setIdempotencyKey("task-" + id).build()));
    sql.sql("update usage_records set reported_at = now() where task_id = ?")
        .param(overage.taskId())
        .update();
  }

  private void follow(Subscription subscription) {
    Owners.Owner owner = owners.get(subscription.ownerId());
    if (owner.isClosed()) {
      var atOnce = SubscriptionCancelParams.builder().setInvoiceNow(true).build();
      gateway.ask(stripe -> stripe.v1().subscriptions().cancel(subscription.id(), atOnce));
      mirror.refresh(owner.id());
    } else if (subscription.seats() != owner.seats()
        && plans.get(subscription.plan()).isPerSeat()) {
      var seats = SubscriptionItemUpdateParams.builder().setQuantity((long) owner.seats()).build();
      gateway.ask(stripe -> stripe.v1().subscriptionItems().update(subscription.itemId(), seats));
      mirror.refresh(owner.id());
    }
  }

  private static void attempt(Runnable errand) {
    try {
      errand.run();
    } catch (ApiException _) {
      log.debug("An errand waits for the next round"); // The gateway has logged why.
    }
  }
}
