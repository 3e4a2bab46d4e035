package io.pdfworks.app;

import static io.pdfworks.app.Hosted.MAIL;
import static io.pdfworks.app.Hosted.SERVER;
import static io.pdfworks.app.Hosted.STRIPE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdfworks.app.standins.FakeStripe;
import io.pdfworks.billing.PriceList;
import io.pdfworks.billing.stripe.Errands;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class BillingTest {
  private final Person user = Person.on(SERVER);

  @Test
  void ofFiftyRequestsForTheLastTaskOfAQuotaOnePasses() {
    Client key = user.newKey(false);
    String document = key.upload(Pdfs.of("one"));
    pretendUsed(2);

    expectOnePasses(key, document, "quota_exceeded");

    assertThat(key.get("/v1/usage").field("tasksUsed")).isEqualTo("3");
  }

  @Test
  void ofFiftyRequestsForTheLastCentsOfASpendCapOnePassesAndIsBilledOnce() {
    String customer = buy("api_starter").path("customer").asString();
    Client key = user.newKey(false);
    user.send(
            "PUT",
            "/keys/" + user.get("/keys").json().at("/0/id").asString() + "/spend-cap",
            "{'cents':2}")
        .expect(204);
    String document = key.upload(Pdfs.of("one"));
    pretendUsed(2000);

    expectOnePasses(key, document, "spend_cap_reached");
    STRIPE.isDown = true;
    runErrands();
    STRIPE.isDown = false;
    runErrands();
    runErrands();

    assertThat(
            STRIPE
                .account
                .all("billing.meter_event", "payload[stripe_customer_id]", customer)
                .stream()
                .map(event -> event.path("identifier"))
                .distinct())
        .hasSize(1);
    assertThat(key.get("/v1/usage").field("overageMills")).isEqualTo("12");
    assertThat(MAIL.awaitMail(user.email(), "100% of its spend cap").text()).contains("$0.02");
  }

  @Test
  void ofTwoTabsOnCheckoutOnlyTheNewerCanBePaid() {
    String older = choose("pro");
    String newer = choose("api_starter");

    assertThatThrownBy(() -> STRIPE.pay(older)).hasMessageContaining("expired");
    assertThat(STRIPE.pay(newer).path("status").asString()).isEqualTo("active");
  }

  @Test
  void failedJobsAndTestKeysAreFree() {
    assertThat(user.run("extract-pages", Pdfs.of("one"), "{'pages':'9'}").field("state"))
        .isEqualTo("failed");
    Client test = user.newKey(true);
    test.post("/v1/tools/repair", Form.of(Pdfs.of("one"))).expect(200);
    assertThat(user.get("/usage").field("tasksUsed")).isEqualTo("0");

    user.newKey(false).post("/v1/tools/repair", Form.of(Pdfs.of("one"))).expect(200);

    assertThat(user.get("/usage").field("tasksUsed")).isEqualTo("1");
  }

  @Test
  void thereIsOneMailAtEightyPercentAndOneAtAHundred() {
    buy("api_starter");
    for (int more : List.of(1599, 0, 398)) {
      pretendUsed(more);
      user.run("repair", Pdfs.of("one"), "{}");
    }

    MAIL.awaitMail(user.email(), "100%");
    assertThat(MAIL.of(user.email()))
        .extracting(mail -> mail.subject().split(" ", -1)[0])
        .containsExactly("80%", "100%");
  }

  /** Each change of the subscription makes an event, which may come at any later time, or twice. */
  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5})
  void eventsShuffledAndRepeatedEndInTheSameState(long seed) {
    Random random = new Random(seed);
    ObjectNode subscription = STRIPE.pay(choose("pro"));
    List<String> underWay = new ArrayList<>();
    for (String status : List.of("incomplete", "active", "past_due", "unpaid", "active")) {
      String event =
          FakeStripe.eventAbout(
              subscription.put("status", status), "customer.subscription.updated");
      underWay.addAll(List.of(event, event));
      Collections.shuffle(underWay, random);
      deliver(underWay.removeLast());
    }
    underWay.add(
        FakeStripe.eventAbout(
            subscription.put("cancel_at_period_end", true), "customer.subscription.updated"));
    Collections.shuffle(underWay, random);

    underWay.parallelStream().forEach(BillingTest::deliver);

    JsonNode billing = user.get("/billing").json();
    assertThat(billing.at("/subscription/status").asString()).isEqualTo("active");
    assertThat(billing.at("/subscription/endsAt")).isEqualTo(billing.at("/subscription/renewsAt"));
    assertThat(billing.path("invoices").findValuesAsString("totalCents")).containsExactly("900");
    assertThat(plan()).isEqualTo("pro");
  }

  @Test
  void anOldSignatureIsRefusedAndAnEventThatFailedCanComeAgain() {
    String event = FakeStripe.eventAbout(STRIPE.pay(choose("pro")), "checkout.session.completed");
    assertThat(FakeStripe.deliver(event, SERVER.anonymous().url(), Instant.now().minusSeconds(600)))
        .isEqualTo(401);
    STRIPE.isDown = true;
    int status = FakeStripe.deliver(event, SERVER.anonymous().url(), Instant.now());
    STRIPE.isDown = false;
    assertThat(status + plan()).isEqualTo("503free");

    deliver(event);

    assertThat(plan()).isEqualTo("pro");
  }

  @Test
  void aFailedPaymentHasAWeekOfGraceAndThenDeletesNothing() {
    ObjectNode subscription = buy("pro");
    Answer job = user.run("repair", Pdfs.of("one"), "{}");

    deliver(
        FakeStripe.eventAbout(subscription.put("status", "past_due"), "invoice.payment_failed"));
    assertThat(plan()).isEqualTo("pro");
    MAIL.awaitMail(user.email(), "payment failed");
    subscription
        .withObject("/items/data/0")
        .put("current_period_start", Instant.now().minus(Duration.ofDays(8)).getEpochSecond());
    deliver(FakeStripe.eventAbout(subscription, "invoice.payment_failed"));

    assertThat(plan()).isEqualTo("free");
    user.get("/documents/" + job.field("outputDocumentId") + "/content").expect(200);
  }

  @Test
  void aSubscriberChangesPlanWithoutASecondSubscription() {
    ObjectNode subscription = buy("pro");

    assertThat(choose("api_growth")).endsWith("/billing");

    assertThat(plan()).isEqualTo("api_growth");
    assertThat(subscription.findValuesAsString("lookup_key"))
        .containsExactly("pdfworks_api_growth", "pdfworks_api_growth_overage");
  }

  @Test
  void seatsFollowMembershipAndThePlanEndsWithItsWorkspace() {
    String workspace = user.foundWorkspace();
    ObjectNode subscription = buy("team");

    Person.on(SERVER).joining(workspace, "member");
    runErrands();
    assertThat(subscription.at("/items/data/0/quantity").asInt()).isEqualTo(2);

    user.send("DELETE", workspace, "").expect(204);
    runErrands();
    assertThat(subscription.path("status").asString()).isEqualTo("canceled");
  }

  @Test
  void publishingThePricesAgainMakesNothing() {
    assertThat(SERVER.application().getBean(PriceList.class).publish())
        .hasSize(5)
        .allMatch(line -> line.endsWith("there already."));
    assertThat(STRIPE.account.all("billing.meter")).hasSize(1);
    assertThat(STRIPE.account.all("price", "lookup_key", "pdfworks_api_starter_overage"))
        .singleElement()
        .satisfies(
            price -> assertThat(price.path("unit_amount_decimal").asString()).isEqualTo("1.2"));
  }

  @Test
  void withoutStripeThereIsNoQuotaAndNoPrice() {
    Person selfHoster = Person.on(TestServer.SHARED);

    assertThat(selfHoster.get("/usage").json().at("/plan/tasks").isNull()).isTrue();
    assertThat(selfHoster.get("/plans").json()).isEmpty();
    assertThat(TestServer.SHARED.anonymous().get("/").text())
        .doesNotContain("data-billing", "data-guest-tasks");
  }

  private static void expectOnePasses(Client key, String document, String code) {
    Map<Boolean, List<Answer>> answers =
        Crowd.sending(50, () -> key.order("repair", List.of(document), "{}")).stream()
            .collect(Collectors.partitioningBy(answer -> answer.status() == 202));
    assertThat(answers.get(true)).hasSize(1);
    answers.get(false).forEach(answer -> answer.expectError(402, code));
    key.awaitState(answers.get(true).getFirst().field("id"), "succeeded");
  }

  private void pretendUsed(int tasks) {
    SERVER
        .sql(
            "insert into usage_records (task_id, owner_id, cost_mills, is_counted) select gen_random_uuid(), ?, 0, true from generate_series(1, ?)",
            user.id(),
            tasks)
        .update();
  }

  private String choose(String plan) {
    return user.post("/billing/plan", "{'plan':'%s'}", plan).expect(200).field("url");
  }

  private ObjectNode buy(String plan) {
    ObjectNode subscription = STRIPE.pay(choose(plan));
    deliver(FakeStripe.eventAbout(subscription, "customer.subscription.created"));
    return subscription;
  }

  private String plan() {
    return user.get("/usage").json().at("/plan/key").asString();
  }

  private static void deliver(String event) {
    assertThat(FakeStripe.deliver(event, SERVER.anonymous().url(), Instant.now())).isEqualTo(204);
  }

  private static void runErrands() {
    SERVER.application().getBean(Errands.class).run();
  }
}
