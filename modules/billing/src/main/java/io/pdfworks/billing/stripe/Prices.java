package io.pdfworks.billing.stripe;

import com.stripe.model.Price;
import com.stripe.param.PriceListParams;
import io.pdfworks.billing.Plan;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Stripe's prices are found by lookup keys that follow from the plans, so no id is configured. */
@Component
public class Prices {
  public static final String METER = "pdfworks_overage";

  private static final String PREFIX = "pdfworks_";
  private static final String OVERAGE = "_overage";

  private final Gateway gateway;

  Prices(Gateway gateway) {
    this.gateway = gateway;
  }

  /** Its monthly price, and that of its overage if it has one. */
  public static List<String> keysOf(Plan plan) {
    String key = PREFIX + plan.key();
    return plan.overageMills() == null ? List.of(key) : List.of(key, key + OVERAGE);
  }

  public static boolean isOverage(String key) {
    return key.endsWith(OVERAGE);
  }

  /** By their keys. */
  public Map<String, Price> known(Plan plan) {
    PriceListParams query =
        PriceListParams.builder().addAllLookupKey(keysOf(plan)).setActive(true).build();
    return gateway.ask(stripe -> stripe.v1().prices().list(query)).getData().stream()
        .collect(Collectors.toMap(Price::getLookupKey, price -> price));
  }

  /** In the order of its keys. */
  List<Price> of(Plan plan) {
    Map<String, Price> known = known(plan);
    if (!known.keySet().containsAll(keysOf(plan))) {
      throw new ApiException(
          ErrorCode.UNAVAILABLE,
          "This plan has no price in Stripe yet. The operator has to run ./pdfworks stripe-setup.");
    }
    return keysOf(plan).stream().map(key -> Objects.requireNonNull(known.get(key))).toList();
  }
}
