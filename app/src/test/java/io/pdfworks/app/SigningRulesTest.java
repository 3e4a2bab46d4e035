package io.pdfworks.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Who may do what and when, through a test key's envelopes. */
class SigningRulesTest {
  private static final String A = "a@example.com";
  private static final String B = "b@example.com";

  private final Client key = Person.on(TestServer.SHARED).newKey(true);

  @Test
  void secondSignerCanDoNothingBeforeTheFirst() {
    Request request = Request.draft(key, "'allowDelegation':true", A, B).sent();

    expectEveryActionRefused(request, request.signer(2), "s2", 409, "not_your_turn");

    assertThat(request.signer(2).look().field("step")).isEqualTo("wait");
    request.signer(1).verified().sign();
    request.signer(2).verified().sign();
    request.expectSealedOnce();
  }

  @Test
  void onlyNumbersThatAreSetEqualSignTogetherAndAnApproverTakesATurn() {
    Request request = Request.draft(key, "");
    request
        .post(
            "recipients",
            "[{'name':'A','email':'a@x.org','role':'approver','routingOrder':3},{'name':'B','email':'b@x.org','role':'approver','routingOrder':3},{'name':'C','email':'c@x.org','role':'approver'}]")
        .expect(200);
    request.sent();

    assertThat(Stream.of(1, 2, 3).map(number -> request.signer(number).look().field("step")))
        .containsExactly("verify", "verify", "wait");
  }

  @Test
  void nothingWorksAfterAVoidOrADecline() {
    Request voided = Request.draft(key, "", A).sent();
    Signer late = voided.signer(1).verified().ready();
    voided.post("void", "{}").expect(200);
    expectEveryActionRefused(voided, late, "s1", 409, "invalid_state");
    voided.post("void", "{}").expectError(409, "invalid_state");

    Request declined = Request.draft(key, "'routing':'parallel'", A, B).sent();
    Signer other = declined.signer(2).verified().ready();
    declined.signer(1).verified().post("decline", "{'reason':'Price'}").expect(200);
    expectEveryActionRefused(declined.awaiting("declined"), other, "s2", 409, "invalid_state");
    declined.get("/download").expectError(409, "invalid_state");
  }

  @Test
  void nobodyActsWithAnothersTokenWithoutConsentOrInAnothersField() {
    Request request = Request.draft(key, "'routing':'parallel'", A, B).sent();
    Signer first = request.signer(1).verified();
    Signer second = request.signer(2).verified().ready();
    String before = stateOf(request);

    for (Signer impostor :
        List.of(
            new Signer(second.client(), first.link()),
            request.signer(1),
            new Signer(key, first.link()))) {
      List.of(
              impostor.document(),
              impostor.post("consent", "{}"),
              impostor.fill("s1", "X"),
              impostor.complete(),
              impostor.post("decline", "{}"))
          .forEach(answer -> answer.expectError(403, "verification_required"));
      assertThat(impostor.look().json().path("fields")).isEmpty();
    }
    first.fill("s1", "X").expectError(403, "consent_required");
    first.complete().expectError(403, "consent_required");
    second.fill("s1", "X").expectError(404, "not_found");
    second.post("delegate", "{'name':'C','email':'c@x.org'}").expectError(403, "forbidden");

    assertThat(stateOf(request)).isEqualTo(before);
    assertThat(first.look().text()).as("what is not signed yet").doesNotContain("Signer 2");
  }

  @Test
  void aCodeAllowsFiveTriesAndWorksOnce() {
    Signer signer = Request.draft(key, "", A).sent().signer(1);
    String code = signer.post("code", "{}").field("code");

    Crowd.sending(5, () -> signer.post("verify", "{'code':'wrong'}"))
        .forEach(answer -> assertThat(answer.text()).contains("not the code"));
    assertThat(signer.post("verify", "{'code':'" + code + "'}").text()).contains("five times");

    String next = signer.post("code", "{}").field("code");
    signer.verifiedBy(next.substring(0, 3) + " " + next.substring(3));
    signer.post("verify", "{'code':'" + next + "'}").expect(400);
    assertThat(
            Crowd.sending(12, () -> signer.post("code", "{}")).stream()
                .filter(answer -> answer.status() == 429))
        .hasSize(2);
  }

  @Test
  void twoLastSignersAtOneInstantWhoBothClickTwiceGiveOneFileAndOneChain() {
    Request request = Request.draft(key, "'routing':'parallel'", A, B).sent();
    List<Signer> signers =
        List.of(request.signer(1).verified().ready(), request.signer(2).verified().ready());
    var turn = new AtomicInteger();

    List<Answer> answers =
        Crowd.sending(8, () -> signers.get(turn.getAndIncrement() % 2).complete());

    assertThat(answers.stream().map(Answer::status).sorted())
        .containsExactly(200, 200, 409, 409, 409, 409, 409, 409);
    request.expectSealedOnce();
    assertThat(request.history()).filteredOn("signer.signed"::equals).hasSize(2);
  }

  @Test
  void aDelegateOrACorrectedAddressStartsAfreshAndTheFormerLinkDies() {
    Request request = Request.draft(key, "'allowDelegation':true", A, B).sent();
    Signer first = request.signer(1).verified().ready();
    first.post("delegate", "{'name':'Twice','email':'B@example.com'}").expect(400);
    first.post("delegate", "{'name':'Deputy','email':'d@example.com'}").expect(200);
    first.look().expectError(404, "not_found");

    Signer deputy = request.signer(2).verified();
    deputy.post("consent", "{}").expect(200);
    assertThat(deputy.complete().expectError(400, "invalid_request").path("param").asString())
        .isEqualTo("s1");
    deputy.ready();
    request
        .patch(
            "/recipients/" + request.view().at("/recipients/1/id").asString(),
            "{'email':'e@example.com'}")
        .expect(200);
    deputy.look().expectError(404, "not_found");

    assertThat(request.signer(2).verified().look().json().at("/fields/0/value").isNull()).isTrue();
    assertThat(request.signer(3).look().field("step")).isEqualTo("wait");
  }

  @Test
  void aValueThatCouldNotBeSealedIsRefusedAsItIsEntered() throws Exception {
    Request request = Request.draft(key, "", A);
    request
        .post(
            "fields",
            """
            {'fields':[{'key':'n','type':'number','x':50,'y':700},{'key':'t','type':'text','x':50,'y':650},
             {'key':'d','type':'dropdown','choices':['Cash','Loan'],'x':50,'y':600},{'key':'on','type':'date_signed','x':50,'y':550},
             {'key':'r1','type':'radio','group':'g','x':50,'y':500},{'key':'r2','type':'radio','group':'g','x':80,'y':500}]}
            """)
        .expect(200);
    Signer signer = request.sent().signer(1).verified().ready();

    Map.of(
            "n",
            "ten",
            "t",
            "word ".repeat(300),
            "d",
            "Gold",
            "on",
            "1999-01-01",
            "r1",
            "maybe",
            "s1",
            "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAoAAAAK")
        .forEach((field, value) -> signer.fill(field, value).expectError(400, "invalid_request"));
    assertThat(signer.fill("t", "🎉").expect(400).text()).contains("U+1F389");
    Map.of("n", "1,250.50", "t", "مرحبا 你好", "d", "Loan", "s1", "李明 प्रिया")
        .forEach((field, value) -> signer.fill(field, value).expect(200));
    signer.complete().expect(400);
    signer.post("fields/r1", "{'value':true}").expect(200);
    signer.fill("r2", "true").expect(200);
    signer.post("complete", "{'timeZone':'Pacific/Kiritimati'}").expect(200);

    String day =
        Instant.parse(request.view().at("/recipients/0/finishedAt").asString())
            .atZone(ZoneId.of("Pacific/Kiritimati"))
            .toLocalDate()
            .toString();
    assertThat(
            request
                .view()
                .path("fields")
                .valueStream()
                .map(field -> field.path("value").asString("-")))
        .containsExactly("-", "1,250.50", "مرحبا 你好", "Loan", day, "-", "true");
    assertThat(Signatures.textOf(request.sealed()))
        .contains("1,250.50", "你好", "Loan", "李明", "binds nobody");
  }

  static void expectEveryActionRefused(
      Request request, Signer signer, String field, int status, String code) {
    String before = stateOf(request);
    List.of(
            signer.post("code", "{}"),
            signer.post("verify", "{'code':'123456'}"),
            signer.document(),
            signer.post("consent", "{}"),
            signer.post("paper-copy", "{}"),
            signer.fill(field, "X"),
            signer.complete(),
            signer.post("decline", "{}"),
            signer.post("delegate", "{'name':'C','email':'c@x.org'}"))
        .forEach(answer -> answer.expectError(status, code));
    assertThat(stateOf(request)).isEqualTo(before);
  }

  private static String stateOf(Request request) {
    return request.view() + request.get("/audit").text();
  }
}
