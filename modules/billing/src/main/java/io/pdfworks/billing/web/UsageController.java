package io.pdfworks.billing.web;

import io.pdfworks.billing.Entitlement;
import io.pdfworks.billing.Entitlements;
import io.pdfworks.billing.Plan;
import io.pdfworks.billing.Plans;
import io.pdfworks.platform.Caller;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Usage")
class UsageController {
  private final Entitlements entitlements;
  private final Plans plans;

  UsageController(Entitlements entitlements, Plans plans) {
    this.entitlements = entitlements;
    this.plans = plans;
  }

  @Operation(summary = "Say what the plan allows, and how much of that is used")
  @GetMapping({"/v1/usage", "/internal/usage"})
  Entitlement getUsage(@AuthenticationPrincipal Caller caller) {
    return entitlements.of(caller.ownerId());
  }

  @GetMapping("/internal/plans")
  List<Plan> listPlans() {
    return entitlements.hasQuotas() ? plans.all() : List.of();
  }
}
