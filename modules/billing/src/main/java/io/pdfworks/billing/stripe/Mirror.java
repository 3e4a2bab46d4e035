package io.pdfworks.billing.stripe;

import com.stripe.model.Invoice;
import com.stripe.model.SubscriptionItem;
import com.stripe.param.InvoiceListParams;
import com.stripe.param.SubscriptionListParams;
import io.pdfworks.accounts.Owners;
import io.pdfworks.billing.Plan;
import io.pdfworks.billing.Plans;
import io.pdfworks.platform.Letter;
import io.pdfworks.platform.Outbox;
import java.util.Arrays;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/**
 * Copies a customer's present state from Stripe. An event only says whom to ask about, so events
 * may come twice and in any order.
 */
@Service
@Transactional
public class Mirror {
  private static final long NEWEST = 100;

  private final JdbcClient sql;
  private final Gateway gateway;
  private final Plans plans;
  private final Subscriptions subscriptions;
  private final Owners owners;
  private final Outbox outbox;

  Mirror(
      JdbcClient sql,
      Gateway gateway,
      Plans plans,
      Subscriptions subscriptions,
      Owners owners,
      Outbox outbox) {
    this.sql = sql;
    this.gateway = gateway;
    this.plans = plans;
    this.subscriptions = subscriptions;
    this.owners = owners;
    this.outbox = outbox;
  }

  /** Its id is kept only if this succeeds, so that Stripe's next try is not taken for a repeat. */
  public void hear(String event, String customer) {
    if (sql.sql("insert into stripe_events values (?) on conflict do nothing").param(event).update()
        == 1) {
      sql.sql("select owner_id from billing_accounts where stripe_customer_id = ?")
          .param(customer)
          .query(UUID.class)
          .optional()
          .ifPresent(this::refresh);
    }
  }

  /** Refreshes of one owner take turns, so an older answer cannot overwrite a newer one. */
  public void refresh(UUID owner) {
    sql.sql("select owner_id from billing_accounts where owner_id = ? for no key update")
        .param(owner)
        .query()
        .listOfRows();
    subscriptions
        .customerOf(owner)
        .ifPresent(customer -> {
          boolean wasBehind = isBehind(owner);
          var all =
              SubscriptionListParams.builder()
                  .setCustomer(customer)
                  .setStatus(SubscriptionListParams.Status.ALL)
                  .setLimit(NEWEST)
                  .build();
          sql.sql("delete from subscriptions where owner_id = ?").param(owner).update();
          gateway
              .ask(stripe -> stripe.v1().subscriptions().list(all))
              .getData()
              .forEach(one -> keep(owner, one));
          var newest = InvoiceListParams.builder().setCustomer(customer).setLimit(NEWEST).build();
          gateway
              .ask(stripe -> stripe.v1().invoices().list(newest))
              .getData()
              .forEach(one -> keep(owner, one));
          if (!wasBehind && isBehind(owner)) {
            String news =
                "The last payment for %s failed. The plan goes on for seven days, and nothing is deleted when it ends."
                    .formatted(owners.get(owner).name());
            owners
                .contactsOf(owner)
                .forEach(to ->
                    outbox.send(
                        Letter.of(to, "A payment failed", news)
                            .linkingTo("Update the payment method", "/billing")));
          }
        });
  }

  private boolean isBehind(UUID owner) {
    return subscriptions.current(owner).map(Subscription::graceEndsAt).isPresent();
  }

  /** One for another product of the same Stripe account has no plan, and is passed over. */
  private void keep(UUID owner, com.stripe.model.Subscription subscription) {
    for (Plan plan : plans.forSale()) {
      for (SubscriptionItem item : subscription.getItems().getData()) {
        if (Prices.keysOf(plan).getFirst().equals(item.getPrice().getLookupKey())) {
          Long endsAt =
              Boolean.TRUE.equals(subscription.getCancelAtPeriodEnd())
                  ? item.getCurrentPeriodEnd()
                  : subscription.getCancelAt();
          sql.sql(
                  "insert into subscriptions values (?, ?, ?, ?, ?, ?, to_timestamp(?), to_timestamp(?), to_timestamp(cast(? as bigint))) on conflict do nothing")
              .params(
                  Arrays.asList(
                      subscription.getId(),
                      owner,
                      plan.key(),
                      subscription.getStatus(),
                      item.getId(),
                      item.getQuantity(),
                      item.getCurrentPeriodStart(),
                      item.getCurrentPeriodEnd(),
                      endsAt))
              .update();
        }
      }
    }
  }

  private void keep(UUID owner, Invoice invoice) {
    if (!invoice.getStatus().equals("draft")) {
      sql.sql(
              """
              insert into invoices values (?, ?, ?, ?, ?, ?, ?, to_timestamp(?))
              on conflict (id) do update set status = excluded.status, total_cents = excluded.total_cents, url = excluded.url
              """)
          .params(
              Arrays.asList(
                  invoice.getId(),
                  owner,
                  invoice.getNumber(),
                  invoice.getStatus(),
                  invoice.getTotal(),
                  invoice.getCurrency(),
                  invoice.getHostedInvoiceUrl(),
                  invoice.getCreated()))
          .update();
    }
  }
}
