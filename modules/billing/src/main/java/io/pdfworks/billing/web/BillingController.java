package io.pdfworks.billing.web;

import io.pdfworks.accounts.AuditLog;
import io.pdfworks.billing.Plan;
import io.pdfworks.billing.Plans;
import io.pdfworks.billing.stripe.Mirror;
import io.pdfworks.billing.stripe.Shop;
import io.pdfworks.billing.stripe.Subscription;
import io.pdfworks.billing.stripe.Subscriptions;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.Fields;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/internal/billing")
class BillingController {
  record Standing(
      String plan,
      String status,
      int seats,
      Instant renewsAt,
      @Nullable Instant endsAt,
      @Nullable Instant graceEndsAt) {
    static Standing of(Subscription held) {
      return new Standing(
          held.plan(),
          held.status(),
          held.seats(),
          held.periodEnd(),
          held.endsAt(),
          held.graceEndsAt());
    }
  }

  record Billing(
      @Nullable Standing subscription, boolean isCustomer, List<Subscriptions.Invoice> invoices) {}

  record Choice(@Nullable String plan) {}

  record Onward(String url) {}

  private final Subscriptions subscriptions;
  private final Shop shop;
  private final Mirror mirror;
  private final Plans plans;
  private final AuditLog audit;

  BillingController(
      Subscriptions subscriptions, Shop shop, Mirror mirror, Plans plans, AuditLog audit) {
    this.subscriptions = subscriptions;
    this.shop = shop;
    this.mirror = mirror;
    this.plans = plans;
    this.audit = audit;
  }

  @GetMapping
  Billing get(@AuthenticationPrincipal Caller caller) {
    UUID owner = caller.ownerId();
    return new Billing(
        subscriptions.current(owner).map(Standing::of).orElse(null),
        subscriptions.customerOf(owner).isPresent(),
        subscriptions.invoicesOf(owner));
  }

  @PostMapping("/plan")
  Onward choose(@AuthenticationPrincipal Caller caller, @RequestBody Choice choice) {
    Plan plan = plans.get(Fields.required(choice.plan(), "plan"));
    Onward onward = new Onward(shop.choose(caller.ownerId(), plan));
    audit.record(caller, "plan.chosen", plan.name());
    return onward;
  }

  @PostMapping("/portal")
  Onward portal(@AuthenticationPrincipal Caller caller) {
    return new Onward(shop.portal(caller.ownerId()));
  }

  /** For someone who is back from Stripe sooner than its event. */
  @PostMapping("/refresh")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void refresh(@AuthenticationPrincipal Caller caller) {
    mirror.refresh(caller.ownerId());
  }
}
