package io.pdfworks.billing.stripe;

import com.stripe.model.Price;
import com.stripe.net.RequestOptions;
import com.stripe.param.CustomerCreateParams;
import com.stripe.param.SubscriptionUpdateParams;
import com.stripe.param.checkout.SessionCreateParams;
import com.stripe.param.checkout.SessionListParams;
import io.pdfworks.accounts.Owners;
import io.pdfworks.billing.Plan;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.PublicAddress;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Buying and changing a plan. Cards are only ever typed on Stripe's own pages. */
@Service
public class Shop {
  private static final String BACK = "/billing";

  private final JdbcClient sql;
  private final Gateway gateway;
  private final Prices prices;
  private final Subscriptions subscriptions;
  private final Mirror mirror;
  private final Owners owners;
  private final PublicAddress address;

  Shop(
      JdbcClient sql,
      Gateway gateway,
      Prices prices,
      Subscriptions subscriptions,
      Mirror mirror,
      Owners owners,
      PublicAddress address) {
    this.sql = sql;
    this.gateway = gateway;
    this.prices = prices;
    this.subscriptions = subscriptions;
    this.mirror = mirror;
    this.owners = owners;
    this.address = address;
  }

  /**
   * Gives the page to go to: Checkout, or for a subscriber, whose plan is changed at once, ours.
   */
  public String choose(UUID id, Plan plan) {
    Owners.Owner owner = owners.get(id);
    owner.requireVerified();
    boolean isWorkspace = owner.kind() == Owners.Kind.WORKSPACE;
    if (plan.priceCents() == 0) {
      throw ApiException.invalid(
          "plan", "That plan is not for sale. To go back to it, cancel the one that you have.");
    }
    if (plan.overageMills() == null && plan.isPerSeat() != isWorkspace) {
      throw ApiException.invalid(
          "plan",
          "The %s plan is for %s. Switch to one first."
              .formatted(plan.name(), isWorkspace ? "a personal account" : "a workspace"));
    }
    String customer = customerOf(owner);
    closeCheckoutsOf(customer);
    mirror.refresh(id); // Another tab may have bought one just now.
    long seats = plan.isPerSeat() ? owner.seats() : 1;
    Optional<Subscription> current = subscriptions.current(id);
    if (current.isEmpty()) {
      return checkout(customer, plan, seats);
    }
    if (!current.get().plan().equals(plan.key())) {
      change(current.get(), plan, seats);
      mirror.refresh(id);
    }
    return address.url(BACK);
  }

  /** For the card, the invoices and cancelling. */
  public String portal(UUID owner) {
    String customer =
        subscriptions
            .customerOf(owner)
            .orElseThrow(() ->
                new ApiException(
                    ErrorCode.INVALID_STATE, "Nothing has been bought yet. Choose a plan first."));
    var session =
        com.stripe.param.billingportal.SessionCreateParams.builder()
            .setCustomer(customer)
            .setReturnUrl(address.url(BACK + "?returned"));
    return gateway
        .ask(stripe -> stripe.v1().billingPortal().sessions().create(session.build()))
        .getUrl();
  }

  /** A page left open in another tab could still be paid, and would buy a second subscription. */
  private void closeCheckoutsOf(String customer) {
    var open =
        SessionListParams.builder().setCustomer(customer).setStatus(SessionListParams.Status.OPEN);
    gateway
        .ask(stripe -> stripe.v1().checkout().sessions().list(open.build()))
        .getData()
        .forEach(
            one -> gateway.ask(stripe -> stripe.v1().checkout().sessions().expire(one.getId())));
  }

  private String checkout(String customer, Plan plan, long seats) {
    var session =
        SessionCreateParams.builder()
            .setMode(SessionCreateParams.Mode.SUBSCRIPTION)
            .setCustomer(customer)
            .setSuccessUrl(address.url(BACK + "?returned"))
            .setCancelUrl(address.url(BACK));
    for (Price price : prices.of(plan)) {
      session.addLineItem(
          SessionCreateParams.LineItem.builder()
              .setPrice(price.getId())
              .setQuantity(quantityOf(price, seats))
              .build());
    }
    return gateway
        .ask(stripe -> stripe.v1().checkout().sessions().create(session.build()))
        .getUrl();
  }

  private void change(Subscription current, Plan plan, long seats) {
    var update =
        SubscriptionUpdateParams.builder()
            .setProrationBehavior(SubscriptionUpdateParams.ProrationBehavior.ALWAYS_INVOICE)
            .setPaymentBehavior(SubscriptionUpdateParams.PaymentBehavior.ERROR_IF_INCOMPLETE);
    gateway
        .ask(stripe -> stripe.v1().subscriptions().retrieve(current.id()))
        .getItems()
        .getData()
        .forEach(item ->
            update.addItem(
                SubscriptionUpdateParams.Item.builder()
                    .setId(item.getId())
                    .setDeleted(true)
                    .build()));
    for (Price price : prices.of(plan)) {
      update.addItem(
          SubscriptionUpdateParams.Item.builder()
              .setPrice(price.getId())
              .setQuantity(quantityOf(price, seats))
              .build());
    }
    gateway.ask(stripe -> stripe.v1().subscriptions().update(current.id(), update.build()));
  }

  /** Stripe refuses one for a metered price. */
  private static @Nullable Long quantityOf(Price price, long seats) {
    return Prices.isOverage(price.getLookupKey()) ? null : seats;
  }

  /** Two requests at once get one customer, by the idempotency key. */
  private String customerOf(Owners.Owner owner) {
    return subscriptions
        .customerOf(owner.id())
        .orElseGet(() -> {
          var customer =
              CustomerCreateParams.builder()
                  .setName(owner.name())
                  .setEmail(owners.contactsOf(owner.id()).getFirst())
                  .putMetadata("owner", owner.id().toString());
          RequestOptions once =
              RequestOptions.builder().setIdempotencyKey("customer-" + owner.id()).build();
          return sql.sql(
                  """
                  insert into billing_accounts as a (owner_id, stripe_customer_id) values (?, ?)
                  on conflict (owner_id) do update set stripe_customer_id = coalesce(a.stripe_customer_id, excluded.stripe_customer_id)
                  returning stripe_customer_id
                  """)
              .params(
                  owner.id(),
                  gateway
                      .ask(stripe -> stripe.v1().customers().create(customer.build(), once))
                      .getId())
              .query(String.class)
              .single();
        });
  }
}
