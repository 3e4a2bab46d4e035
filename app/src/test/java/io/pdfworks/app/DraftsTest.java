package io.pdfworks.app;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** How drafts and templates get their documents and fields. */
class DraftsTest {
  private static final String FONT =
      "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>";
  private static final String TWO =
      "'recipients':[{'name':'عمر 🎉','email':'a@x.org'},{'name':'B','email':'b@x.org'}]";

  private final Person person = Person.on(TestServer.SHARED);
  private final Client key = person.newKey(true);

  @Test
  void aDraftIsNotSentWhileASignerHasNoFieldOrAFieldLiesOffItsPage() {
    Request request = Request.draft(person.newKey(false), "", "a@x.org");
    assertThat(request.view().path("warnings").findValuesAsString("code"))
        .containsExactly("mail_not_sent", "links_are_local");

    request.post("recipients", "{'name':'Idle','email':'b@x.org'}").expect(200);
    assertThat(request.post("send", "{}").expect(400).text()).contains("Idle has no field");

    for (String place :
        List.of("'x':600,'y':10", "'x':10,'y':10,'page':2", "'x':10,'y':10,'document':2")) {
      request
          .patch(
              "",
              "{'fields':[{'type':'text','recipient':1,'x':0,'y':0},{'key':'off','type':'text','recipient':2,"
                  + place
                  + "}]}")
          .expect(200);
      assertThat(request.post("send", "{}").expect(400).text()).contains("off", "lies off page");
    }
    request
        .patch("", "{'expiresAt':'%s'}".formatted(Instant.now().plus(Duration.ofDays(31))))
        .expect(400);
    request
        .post("fields", "{'type':'text','x':1,'y':1,'colour':'red'}")
        .expectError(400, "invalid_request");
    assertThat(request.history()).containsExactly("envelope.created");
  }

  @Test
  void fieldsFollowTheirRecipientWhenTheListChanges() {
    Request request = Request.draft(key, "", "a@x.org", "b@x.org", "c@x.org");

    request
        .patch(
            "",
            "{'recipients':[{'name':'C','email':'c@x.org'},{'name':'New','email':'new@x.org'}]}")
        .expect(200);

    assertThat(
            request
                .view()
                .path("fields")
                .valueStream()
                .map(field -> field.path("recipientEmail").asString("nobody")))
        .containsExactly("nobody", "new@x.org", "c@x.org");
  }

  @Test
  void tagsAndEmptyFormFieldsBecomeFieldsAndTheTagsLeaveThePage() throws Exception {
    String tagged =
        key.upload(
            Drawn.page(
                "/MediaBox[0 0 600 400]" + FONT,
                "BT /F 10 Tf 50 300 Td (Buyer {{signature, 1}} stays) Tj 0 -100 Td ({{ Sig) Tj (nature,2}} {{unknown}}) Tj ET"));
    String form =
        key.upload(
            Drawn.page(
                "/Annots[5 0 R 6 0 R]",
                "",
                "<</Subtype/Widget/FT/Tx/T(Lot no.)/Rect[10 10 60 25]>>",
                "<</Subtype/Widget/FT/Tx/T(Price)/V(Settled)/DA(/Helv 8 Tf)/Rect[10 30 90 45]>>"));
    Request request = Request.of(key, "'documentIds':['%s','%s'],%s".formatted(tagged, form, TWO));

    assertThat(
            request
                .view()
                .path("fields")
                .valueStream()
                .map(field ->
                    "%s %s %s %d"
                        .formatted(
                            field.path("key").asString(),
                            field.path("recipient"),
                            field.path("document"),
                            Math.round(field.path("x").asDouble()))))
        .containsExactly("signature 1 1 79", "signature-2 2 1 50", "Lot-no 1 2 10");
    byte[] shown = request.get("/document").bytes();
    assertThat(Signatures.textOf(shown))
        .contains("Buyer", "{{unknown}}", "Settled")
        .doesNotContain("nature");
    assertThat(Signatures.poppler(shown, "pdftotext", "-bbox", "FILE", "-"))
        .containsPattern("xMin=\"14\\d\\.[^>]*>stays");

    Signer first = request.sent().signer(1).verified();
    first.post("consent", "{}").expect(200);
    first.fill("signature", "Omar").expect(200);
    first.complete().expect(200);
    request.signer(2).verified().sign();
    request.expectSealedOnce();
  }

  @Test
  void anOfficeFileIsConvertedALockedOneOpenedAndASealedOneKeepsItsEarlierTrail() throws Exception {
    Request earlier = Request.draft(key, "", "a@x.org").sent();
    earlier.signer(1).verified().sign();
    String text =
        key.post(
                "/v1/documents",
                new Form()
                    .file(
                        "terms.rtf",
                        "{\\rtf1 Converted words {\\par \\{\\{signature, 1\\}\\}}}"
                            .getBytes(UTF_8)))
            .field("id");
    String ids =
        "'documentIds':['%s','%s','%s'],'recipients':[{'name':'عمر','email':'a@x.org'}]"
            .formatted(key.upload(earlier.sealed()), text, key.upload(Pdfs.locked("pw", "locked")));
    key.post(
            "/v1/envelopes",
            "{'documentIds':['%s']}".formatted(key.upload(Pdfs.locked("pw", "locked"))))
        .expectError(422, "password_required");

    Request request = Request.of(key, ids + ",'password':'pw'");
    assertThat(request.view().path("warnings").findValuesAsString("code"))
        .contains("signature_invalidated", "protection_removed");
    request.sent().signer(1).verified().sign();

    byte[] sealed = request.sealed();
    assertThat(Signatures.textOf(sealed)).contains("Converted words", "terms.rtf");
    assertThat(Signatures.poppler(sealed, "pdfdetach", "-list", "FILE"))
        .contains(": audit.json", "earlier-audit.json");
    assertThat(
            Signatures.verify(sealed, Map.of("trail", request.get("/audit").text()))
                .path("verdict")
                .asString())
        .isEqualTo("intact");
  }

  @Test
  void aTemplateIsLaidOnALongerFileAndItsInitialsFollowThePageCount() throws Exception {
    String template = template("{'name':'Buyer'}");
    Request request =
        Request.of(
                key,
                "'templateId':'%s','documentIds':['%s'],'recipients':[{'name':'A','email':'a@x.org'}]"
                    .formatted(template, key.upload(Pdfs.repeating("page", 4))))
            .sent();
    key.call("DELETE", "/v1/templates/" + template).expect(204);

    Signer signer = request.signer(1).verified().ready();
    signer.fill("initials", "QZ").expect(200);
    signer.complete().expect(200);

    assertThat(Signatures.textOf(request.sealed()).split("QZ", -1)).hasSize(4 + 1);
  }

  @Test
  void aCsvIsCheckedWholeBeforeAnythingIsSent() {
    String route =
        "/v1/templates/" + template("{'name':'Buyer'},{'name':'Agent','role':'cc'}") + "/bulk-send";
    String header =
        "Closings in May\r\n\r\nBUYER NAME;Buyer E-mail;agent_name;Agent email address;Notes\r\n";
    String good =
        "Zoë Müller;mailto:z@x.org;Al;Al <al@x.org>;\r\n;;;;\r\n\"Li; Ming\";li@x.org ;Al;al@x.org;x\r\n";

    assertThat(
            key.post(
                    route,
                    Form.of(
                        (header + good + "Bo;bo.x.org;Al;al@x.org\r\n;c@x.org;Al;al@x.org")
                            .getBytes(ISO_8859_1)))
                .expect(400)
                .text())
        .contains("Row 7, Buyer email", "Row 8, Buyer name");
    assertThat(key.post(route, Form.of("Buyer name\nBo".getBytes(UTF_8))).expect(400).text())
        .contains("Buyer email", "Agent name");
    assertThat(
            key.post(route + "?dryRun=true", Form.of((header + good).getBytes(UTF_8)))
                .expect(200)
                .json()
                .path("count")
                .asInt())
        .isEqualTo(2);
    assertThat(key.get("/v1/envelopes").json().path("data")).isEmpty();

    JsonNode outcome =
        key.post(route, Form.of((header + good).getBytes(ISO_8859_1))).expect(200).json();
    assertThat(
            outcome
                .path("envelopes")
                .valueStream()
                .map(sent ->
                    sent.path("status").asString()
                        + " "
                        + sent.at("/recipients/0/name").asString()))
        .containsExactly("sent Zoë Müller", "sent Li; Ming");
    assertThat(outcome.at("/warnings/0/message").asString()).contains("Notes");
  }

  @Test
  void closingAnAccountEndsItsEnvelopesAndShredsTheirFiles() {
    Request request = Request.draft(key, "", "a@x.org").sent();
    Signer signer = request.signer(1);
    String document = request.view().at("/documents/0/id").asString();
    template("{'name':'Buyer'}");
    key.call("DELETE", "/v1/documents/" + document).expectError(409, "invalid_state");
    String owner = person.id();

    person.post("/account/delete", "{'password':'%s'}", Person.PASSWORD).expect(204);

    signer.look().expectError(404, "not_found");
    assertThat(
            TestServer.SHARED
                .sql(
                    "select count(*) from documents where owner_id = ? and deleted_at is null",
                    owner)
                .query(Integer.class)
                .single())
        .isZero();
  }

  private String template(String roles) {
    return key.post(
            "/v1/templates",
            "{'name':'Closing','documentIds':['%s'],'roles':[%s],'fields':[{'type':'signature','recipient':1,'x':50,'y':300},{'type':'initials','recipient':1,'page':2,'x':500,'y':30,'everyPage':true}]}"
                .formatted(key.upload(Pdfs.of("one", "two")), roles))
        .expect(201)
        .field("id");
  }
}
