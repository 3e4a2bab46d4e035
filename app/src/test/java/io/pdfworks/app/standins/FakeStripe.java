package io.pdfworks.app.standins;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.any;
import static com.github.tomakehurst.wiremock.client.WireMock.okForContentType;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.seeOther;
import static com.github.tomakehurst.wiremock.client.WireMock.urlMatching;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.core.WireMockConfiguration;
import com.github.tomakehurst.wiremock.extension.ResponseDefinitionTransformerV2;
import com.github.tomakehurst.wiremock.http.Request;
import com.github.tomakehurst.wiremock.http.ResponseDefinition;
import com.github.tomakehurst.wiremock.stubbing.ServeEvent;
import com.stripe.net.Webhook;
import java.io.IOException;
import java.net.URI;
import java.net.URLDecoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.security.GeneralSecurityException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** WireMock, answering the part of Stripe's API that we call, and with plain hosted pages. */
public final class FakeStripe implements ResponseDefinitionTransformerV2, AutoCloseable {
  private static final String KEY = "sk_test_standin";
  private static final String SECRET = "whsec_standin";
  private static final Map<String, String> KINDS =
      Map.of(
          "customers",
          "customer",
          "products",
          "product",
          "prices",
          "price",
          "invoices",
          "invoice",
          "subscriptions",
          "subscription",
          "billing/meters",
          "billing.meter",
          "billing/meter_events",
          "billing.meter_event",
          "checkout/sessions",
          "checkout.session",
          "billing_portal/sessions",
          "billing_portal.session");

  public final StripeAccount account = new StripeAccount();
  public volatile boolean isDown;

  private final WireMockServer server =
      new WireMockServer(
          WireMockConfiguration.options().dynamicPort().bindAddress("127.0.0.1").extensions(this));

  public FakeStripe() {
    server.start();
    server.stubFor(any(urlMatching("/.*")).willReturn(aResponse()));
  }

  public Map<String, String> settings() {
    return Map.of(
        "PDFWORKS_STRIPE_KEY",
        KEY,
        "PDFWORKS_STRIPE_WEBHOOK_SECRET",
        SECRET,
        "PDFWORKS_STRIPE_API_URL",
        url());
  }

  /** Pays on the page at that address, and gives the subscription. No event is sent. */
  public ObjectNode pay(String checkoutUrl) {
    return account.subscribe(account.get(checkoutUrl.substring(checkoutUrl.lastIndexOf('/') + 1)));
  }

  public static String eventAbout(JsonNode object, String type) {
    return JsonMapper.shared()
        .writeValueAsString(
            Map.of(
                "id", "evt_" + UUID.randomUUID(), "type", type, "data", Map.of("object", object)));
  }

  /** Gives the status of the answer. */
  public static int deliver(String event, String serverUrl, Instant signedAt) {
    try (HttpClient http = HttpClient.newHttpClient()) {
      long time = signedAt.getEpochSecond();
      String signature =
          "t=" + time + ",v1=" + Webhook.Util.computeHmacSha256(SECRET, time + "." + event);
      var request =
          HttpRequest.newBuilder(URI.create(serverUrl).resolve("/webhooks/stripe"))
              .headers("Stripe-Signature", signature, "Content-Type", "application/json")
              .POST(BodyPublishers.ofString(event));
      return http.send(request.build(), HttpResponse.BodyHandlers.discarding()).statusCode();
    } catch (GeneralSecurityException | IOException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public ResponseDefinition transform(ServeEvent event) {
    Request request = event.getRequest();
    URI uri = URI.create(request.getUrl());
    String method = request.getMethod().getName();
    if (uri.getPath().startsWith("/hosted/")) {
      return hosted(
              account.get(uri.getPath().substring("/hosted/".length())), method.equals("POST"))
          .build();
    }
    if (isDown || !("Bearer " + KEY).equals(request.getHeader("Authorization"))) {
      return okJson("{\"error\":{\"type\":\"api_error\"}}")
          .withStatus(isDown ? 503 : 401)
          .withHeader("Stripe-Should-Retry", "false")
          .build();
    }
    Map<String, String> fields =
        fieldsOf(method.equals("POST") ? request.getBodyAsString() : uri.getRawQuery());
    return okJson(
            JsonMapper.shared()
                .writeValueAsString(
                    answer(method, uri.getPath().substring("/v1/".length()), fields)))
        .build();
  }

  @Override
  public String getName() {
    return "stripe";
  }

  @Override
  public void close() {
    server.stop();
  }

  private String url() {
    return "http://127.0.0.1:" + server.port();
  }

  private Object answer(String method, String path, Map<String, String> fields) {
    if (path.endsWith("/expire")) {
      return account.get(path.split("/", -1)[2]).put("status", "expired");
    }
    String kind = KINDS.get(path);
    if (kind == null) {
      return change(method, account.get(path.substring(path.lastIndexOf('/') + 1)), fields);
    }
    if (method.equals("POST")) {
      ObjectNode made = account.create(kind, fields);
      if (kind.equals("checkout.session")) {
        made.put("status", "open");
      }
      return made.put("url", url() + "/hosted/" + made.path("id").asString());
    }
    List<ObjectNode> found =
        kind.equals("price")
            ? fields.values().stream()
                .flatMap(key -> account.all(kind, "lookup_key", key).stream())
                .toList()
            : account.all(kind, "customer", fields.getOrDefault("customer", ""));
    if ("open".equals(fields.get("status"))) {
      found = found.stream().filter(one -> one.path("status").asString().equals("open")).toList();
    }
    return Map.of("object", "list", "has_more", false, "data", found);
  }

  private ObjectNode change(String method, ObjectNode object, Map<String, String> fields) {
    if (method.equals("DELETE")) {
      object.put("status", "canceled");
    } else if (fields.containsKey("quantity")) {
      object.put("quantity", fields.get("quantity"));
    } else if (method.equals("POST")) {
      account.setItems(object, JsonMapper.shared().valueToTree(fields), "items");
    }
    return object;
  }

  /** Checkout takes the payment, and the Portal cancels at the period's end. */
  private ResponseDefinitionBuilder hosted(ObjectNode session, boolean isPressed) {
    boolean isCheckout = session.has("success_url");
    if (!isPressed) {
      return okForContentType(
          "text/html",
          "<form method=post><button>" + (isCheckout ? "Pay" : "Cancel plan") + "</button></form>");
    }
    ObjectNode subscription =
        isCheckout
            ? account.subscribe(session)
            : account
                .all("subscription", "customer", session.path("customer").asString())
                .getLast()
                .put("cancel_at_period_end", true);
    String back = session.path(isCheckout ? "success_url" : "return_url").asString();
    deliver(eventAbout(subscription, "customer.subscription.updated"), back, Instant.now());
    return seeOther(back);
  }

  private static Map<String, String> fieldsOf(String encoded) {
    return Stream.of(Objects.requireNonNullElse(encoded, "").split("&", -1))
        .map(pair -> pair.split("=", 2))
        .filter(pair -> pair.length == 2)
        .collect(
            Collectors.toMap(
                pair -> URLDecoder.decode(pair[0], UTF_8),
                pair -> URLDecoder.decode(pair[1], UTF_8)));
  }
}
