package io.pdfworks.app;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdfworks.app.standins.Mailbox;
import io.pdfworks.app.standins.Mailbox.Mail;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.ObjIntConsumer;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Live envelopes, with mail over SMTP. */
class SealingTest {
  private static final Mailbox MAIL = Hosted.MAIL;

  private final Person person = Person.on(Hosted.SERVER);
  private final Client key = person.newKey(false);
  private final String buyer = Person.newAddress();
  private final String seller = Person.newAddress();

  @Test
  void eachIsMailedInTurnAndAllGetOneSealedFileWhoseTrailCannotBeChanged() throws Exception {
    String copy = Person.newAddress();
    Request request = Request.draft(key, "'message':'<b>Please</b>'", buyer, seller);
    request
        .post("recipients", "{'name':'Files','email':'%s','role':'cc'}".formatted(copy))
        .expect(200);
    request.sent();

    Signer first = invited(buyer);
    assertThat(MAIL.of(buyer).getFirst().html()).contains("&lt;b&gt;Please");
    assertThat(mailsTo(seller)).isZero();
    assertThat(first.document().expect(200).bytes()).isEqualTo(request.get("/document").bytes());
    first.sign();
    invited(seller).sign();
    byte[] sealed = request.sealed();

    for (String address : List.of(buyer, seller, copy, person.email())) {
      Mail mail = MAIL.awaitMail(address, "Completed: Deed");
      assertThat(mail.attachment()).isEqualTo(sealed);
      assertThat(
              key.withKey(null)
                  .get(mail.text().replaceFirst("(?s).*(/v1/sealed/\\S+).*", "$1"))
                  .bytes())
          .isEqualTo(sealed);
    }
    assertThat(MAIL.of(copy)).hasSize(1);
    assertThat(Signatures.pdfsig(sealed))
        .contains("Signature is Valid", "Total document signed", "ETSI.CAdES.detached")
        .doesNotContain("#2");
    assertThat(Signatures.textOf(sealed))
        .contains("Certificate of Completion", buyer.substring(0, 20), "127.0.0.1");
    assertThat(request.history())
        .containsSubsequence(
            "envelope.created",
            "envelope.sent",
            "signer.notified",
            "signer.verified",
            "signer.viewed",
            "signer.consented",
            "field.completed",
            "signer.signed",
            "signer.notified",
            "signer.signed");
    request.expectSealedOnce();
    assertThat(
            Signatures.verify(
                    sealed, Map.of("trustedCertificates", key.get("/v1/seal-certificate").text()))
                .at("/signatures/0/trust")
                .asString())
        .isEqualTo("trusted");
    first.look().expectError(409, "invalid_state");

    expectEveryTamperingCaught(sealed, request.get("/audit").json());
    for (String statement :
        List.of(
            "update envelope_events set hash = ''",
            "delete from envelope_events",
            "truncate envelope_events",
            "delete from envelopes")) {
      assertThatThrownBy(() -> Hosted.SERVER.sql(statement).update())
          .hasMessageContaining("never changed");
    }
  }

  @Test
  void aRefusedAddressIsMarkedTheSenderIsToldAndACorrectionGoesThrough() {
    Request request = Request.draft(key, "", "nobody" + buyer).sent();

    assertThat(MAIL.awaitMail(person.email(), "Mail was refused").text())
        .contains("nobody" + buyer);
    JsonNode recipient = request.view().at("/recipients/0");
    assertThat(recipient.path("status").asString()).isEqualTo("bounced");

    request
        .patch("/recipients/" + recipient.path("id").asString(), "{'email':'" + buyer + "'}")
        .expect(200);
    invited(buyer).sign();
    assertThat(request.history())
        .containsSubsequence("signer.bounced", "signer.corrected", "signer.signed");
  }

  @Test
  void aReminderBringsANewLinkAndTheOldOneStillWorks() {
    Request request = Request.draft(key, "", buyer, seller).sent();
    String link = MAIL.awaitMail(buyer, "Please sign").token();

    request.post("remind", "{}").expect(200);
    request.post("remind", "{}").expectError(429, "rate_limited");

    for (String token : Set.of(link, MAIL.awaitMail(buyer, "Reminder").token())) {
      assertThat(new Signer(key.withKey(null), token).look().field("step")).isEqualTo("verify");
    }
    request.post("void", "{'reason':'Wrong lot'}").expect(200);
    assertThat(MAIL.awaitMail(buyer, "Voided").text()).contains("Wrong lot");
    assertThat(mailsTo(seller)).isZero();
  }

  @Test
  void aFilePastTenMegabytesGoesAsALink() {
    byte[] noise = new byte[11 << 20];
    new Random(1).nextBytes(noise);
    String large = key.upload(Drawn.pageWithImage("/Filter/JPXDecode", noise));
    Request.of(
            key,
            "'documentIds':['%s'],'recipients':[{'name':'A','email':'%s','role':'approver'}]"
                .formatted(large, buyer))
        .sent();

    new Signer(key.withKey(null), MAIL.awaitMail(buyer, "Please approve").token())
        .verifiedBy(MAIL, buyer)
        .sign();

    Mail mail = MAIL.awaitMail(buyer, "Completed");
    assertThat(mail.attachment()).isEmpty();
    assertThat(key.get(mail.text().replaceFirst("(?s).*(/v1/sealed/\\S+).*", "$1")).bytes().length)
        .isGreaterThan(noise.length);
  }

  @Test
  void thePlanLimitsEnvelopesButNotThoseOfATestKeyWhichMailNobody() {
    for (int sent = 0; sent < 3; sent++) {
      Request.draft(key, "", buyer).sent();
    }
    Request fourth = Request.draft(key, "", seller);
    fourth.post("send", "{}").expectError(402, "quota_exceeded");

    Client testKey = person.newKey(true);
    Request test = Request.draft(testKey, "", seller).sent();
    test.signer(1).verified().sign();
    test.awaiting("completed");

    assertThat(fourth.history()).containsExactly("envelope.created");
    assertThat(mailsTo(seller)).isZero();
    assertThat(key.get("/v1/usage").json().path("envelopesUsed").asInt()).isEqualTo(3);
    testKey.get(fourth.path()).expectError(404, "not_found");
  }

  private static void expectEveryTamperingCaught(byte[] sealed, JsonNode trail) throws Exception {
    byte[] changed = sealed.clone();
    changed[new String(sealed, ISO_8859_1).indexOf("%deed") + 1] = 'f';
    assertThat(Signatures.pdfsig(changed)).contains("Digest Mismatch");
    assertThat(Signatures.verify(changed, Map.of()).path("verdict").asString()).isEqualTo("broken");

    List<ObjIntConsumer<ArrayNode>> tamperings =
        List.of(
            (events, at) -> ((ObjectNode) events.get(at).path("actor")).put("ip", "10.0.0.1"),
            ArrayNode::remove,
            (events, at) -> events.insert(at == 0 ? 1 : at - 1, events.remove(at)));
    for (int at = 0; at < trail.path("events").size(); at++) {
      for (ObjIntConsumer<ArrayNode> tampering : tamperings) {
        JsonNode copy = trail.deepCopy();
        tampering.accept((ArrayNode) copy.path("events"), at);
        assertThat(
                Signatures.verify(sealed, Map.of("trail", copy.toString()))
                    .path("verdict")
                    .asString())
            .isEqualTo("broken");
      }
    }
  }

  private Signer invited(String address) {
    return new Signer(key.withKey(null), MAIL.awaitMail(address, "Please sign: Deed").token())
        .verifiedBy(MAIL, address);
  }

  /** Of those that are on their way too. */
  private static int mailsTo(String address) {
    return Hosted.SERVER
        .sql("select count(*) from mail where recipient = ?", address)
        .query(Integer.class)
        .single();
  }
}
