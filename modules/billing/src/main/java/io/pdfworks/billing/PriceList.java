package io.pdfworks.billing;

import com.stripe.StripeClient;
import com.stripe.exception.StripeException;
import com.stripe.model.Price;
import com.stripe.param.PriceCreateParams;
import com.stripe.param.ProductCreateParams;
import com.stripe.param.billing.MeterCreateParams;
import com.stripe.param.billing.MeterListParams;
import io.pdfworks.billing.stripe.Gateway;
import io.pdfworks.billing.stripe.Prices;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.springframework.stereotype.Service;

/** Makes the meter, the products and the prices in Stripe that the plans need and that it lacks. */
@Service
public class PriceList {
  private final Plans plans;
  private final Gateway gateway;
  private final Prices prices;

  PriceList(Plans plans, Gateway gateway, Prices prices) {
    this.plans = plans;
    this.gateway = gateway;
    this.prices = prices;
  }

  /** Gives a line for each price. */
  public List<String> publish() {
    return gateway.ask(stripe -> {
      String meter = meterIn(stripe);
      List<String> report = new ArrayList<>();
      for (Plan plan : plans.forSale()) {
        report.add(publish(stripe, plan, meter));
      }
      return report;
    });
  }

  private String publish(StripeClient stripe, Plan plan, String meter) throws StripeException {
    Map<String, Price> known = prices.known(plan);
    if (known.keySet().containsAll(Prices.keysOf(plan))) {
      return plan.name() + " was there already.";
    }
    String product =
        known.isEmpty()
            ? stripe
                .v1()
                .products()
                .create(ProductCreateParams.builder().setName("PDFWorks " + plan.name()).build())
                .getId()
            : known.values().iterator().next().getProduct();
    for (String key : Prices.keysOf(plan)) {
      var monthly =
          PriceCreateParams.Recurring.builder()
              .setInterval(PriceCreateParams.Recurring.Interval.MONTH);
      BigDecimal cents = BigDecimal.valueOf(plan.priceCents());
      if (Prices.isOverage(key)) {
        monthly.setUsageType(PriceCreateParams.Recurring.UsageType.METERED).setMeter(meter);
        cents = BigDecimal.valueOf(Objects.requireNonNull(plan.overageMills()), 1);
      }
      if (!known.containsKey(key)) {
        stripe
            .v1()
            .prices()
            .create(
                PriceCreateParams.builder()
                    .setProduct(product)
                    .setLookupKey(key)
                    .setCurrency("usd")
                    .setUnitAmountDecimal(cents)
                    .setRecurring(monthly.build())
                    .build());
      }
    }
    return plan.name() + " was created.";
  }

  private static String meterIn(StripeClient stripe) throws StripeException {
    MeterListParams active =
        MeterListParams.builder().setStatus(MeterListParams.Status.ACTIVE).build();
    for (var meter : stripe.v1().billing().meters().list(active).autoPagingIterable()) {
      if (meter.getEventName().equals(Prices.METER)) {
        return meter.getId();
      }
    }
    var sum =
        MeterCreateParams.DefaultAggregation.builder()
            .setFormula(MeterCreateParams.DefaultAggregation.Formula.SUM);
    return stripe
        .v1()
        .billing()
        .meters()
        .create(
            MeterCreateParams.builder()
                .setDisplayName("PDFWorks tasks beyond the plan")
                .setEventName(Prices.METER)
                .setDefaultAggregation(sum.build())
                .build())
        .getId();
  }
}
