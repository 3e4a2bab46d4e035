package io.pdfworks.app.standins;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The objects of one Stripe account, in the shapes of Stripe's API reference. */
public final class StripeAccount {
  private static final long MONTH_SECONDS = 30 * 86_400L;

  private final List<ObjectNode> objects = new ArrayList<>();

  /** The fields are a request's own, so a nested one keeps its brackets. */
  synchronized ObjectNode create(String kind, Map<String, String> fields) {
    ObjectNode made =
        JsonMapper.shared()
            .createObjectNode()
            .put("id", kind.replace('.', '_') + "_" + objects.size())
            .put("object", kind);
    fields.forEach(made::put);
    objects.add(made);
    return made;
  }

  synchronized ObjectNode get(String id) {
    return objects.stream()
        .filter(one -> one.path("id").asString().equals(id))
        .findFirst()
        .orElseThrow();
  }

  public synchronized List<ObjectNode> all(String kind) {
    return objects.stream().filter(one -> one.path("object").asString().equals(kind)).toList();
  }

  public List<ObjectNode> all(String kind, String field, String value) {
    return all(kind).stream().filter(one -> one.path(field).asString("").equals(value)).toList();
  }

  /** What paying on Checkout's page does. */
  synchronized ObjectNode subscribe(ObjectNode checkout) {
    if (!checkout.path("status").asString().equals("open")) {
      throw new IllegalStateException("This page has expired");
    }
    checkout.put("status", "complete");
    String customer = checkout.path("customer").asString();
    ObjectNode subscription =
        create("subscription", Map.of("customer", customer, "status", "active"));
    setItems(subscription, checkout, "line_items");
    create(
            "invoice",
            Map.of(
                "customer",
                customer,
                "status",
                "paid",
                "currency",
                "usd",
                "number",
                "A-" + objects.size()))
        .put(
            "total",
            subscription.at("/items/data/0/price/unit_amount_decimal").asLong(0)
                * subscription.at("/items/data/0/quantity").asLong(1))
        .put("created", Instant.now().getEpochSecond());
    return subscription;
  }

  /** In place of those that it has. */
  synchronized void setItems(ObjectNode subscription, JsonNode request, String list) {
    ArrayNode items = subscription.putObject("items").put("object", "list").putArray("data");
    long now = Instant.now().getEpochSecond();
    request.properties().stream()
        .filter(field -> field.getKey().matches(list + "\\[\\d+]\\[price]"))
        .sorted(Map.Entry.comparingByKey())
        .forEach(price -> {
          ObjectNode item =
              create("subscription_item", Map.of())
                  .put("current_period_start", now)
                  .put("current_period_end", now + MONTH_SECONDS);
          item.set("price", get(price.getValue().asString()));
          item.set("quantity", request.get(price.getKey().replace("[price]", "[quantity]")));
          items.add(item);
        });
  }
}
