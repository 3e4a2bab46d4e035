package io.pdfworks.app;

import static io.pdfworks.app.Hosted.MAIL;
import static io.pdfworks.app.Hosted.SERVER;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.app.standins.Mailbox;
import java.util.List;
import org.junit.jupiter.api.Test;

class WorkspacesTest {
  private final Person owner = Person.on(SERVER);
  private final String workspace = owner.foundWorkspace();

  @Test
  void twoInvitationsAtOnceGiveOneAndItWorksOnceForItsAddress() {
    Person guest = Person.on(SERVER);
    Crowd.sending(2, () -> invite(guest.email())).forEach(answer -> answer.expect(200));
    assertThat(owner.get(workspace + "/invitations").json()).hasSize(1);
    String token = "{'token':'" + MAIL.awaitMail(guest.email(), "invited").token() + "'}";

    Person.on(SERVER).post("/account/invitation", token).expectError(403, "forbidden");
    guest.post("/account/invitation", token).expect(204);

    guest.post("/account/invitation", token).expect(400);
    assertThat(guest.get("/account").json().at("/workspace/role").asString()).isEqualTo("member");
    assertThat(MAIL.of(guest.email())).hasSize(1);
  }

  @Test
  void aNameStaysTextInAMail() {
    owner.send("PUT", workspace + "/name", "{'name':'<b>Bold</b> & Co'}").expect(204);
    String email = Person.newAddress();

    invite(email).expect(200);

    Mailbox.Mail mail = MAIL.awaitMail(email, "invited");
    assertThat(mail.text()).contains("<b>Bold</b> & Co");
    assertThat(mail.html()).contains("&lt;b&gt;Bold&lt;/b&gt; &amp; Co").doesNotContain("<b>");
  }

  @Test
  void membersShareJobsAndTheLogSaysWhoDownloadedWhat() {
    Person member = Person.on(SERVER).joining(workspace, "member");
    Answer job = owner.run("repair", Pdfs.of("one"), "{}");
    owner.send("PUT", workspace + "/name", "{'name':'=1+1'}").expect(204);

    assertThat(member.get("/jobs").json().at("/data/0/createdBy").asString()).isEqualTo(owner.id());
    member.get("/documents/" + job.field("outputDocumentId") + "/content").expect(200);

    List<String> log = owner.get(workspace + "/audit.csv").expect(200).text().lines().toList();
    assertThat(log.get(2))
        .contains(member.email(), "document.downloaded", job.field("outputDocumentId"));
    assertThat(log).anyMatch(line -> line.endsWith("\"'=1+1\""));
  }

  @Test
  void removingAMemberEndsTheirSessionKeysAndLinksThere() {
    Person admin = Person.on(SERVER).joining(workspace, "admin");
    Client key = admin.newKey(false);
    String document = key.upload(Pdfs.of("shared"));
    String link = key.get("/v1/documents/" + document + "/download-url").expect(200).field("url");

    owner.send("DELETE", workspace + "/members/" + admin.id(), "").expect(204);

    admin.get("/documents/" + document).expectError(404, "not_found");
    key.content(document).expectError(401, "unauthenticated");
    assertThat(SERVER.anonymous().get(link).status()).isBetween(400, 410);
    owner.get("/documents/" + document).expect(200);
  }

  @Test
  void aMemberWithoutTheEnforcedFactorCanOnlySetItUpOrLeave() {
    Person member = Person.on(SERVER).joining(workspace, "member");
    owner.send("PUT", workspace + "/mfa", "{'enforcesMfa':true}").expectError(409, "invalid_state");
    SERVER.sql("update users set mfa_enabled = true where id = ?", owner.id()).update();

    owner.send("PUT", workspace + "/mfa", "{'enforcesMfa':true}").expect(204);

    member.get("/jobs").expectError(403, "mfa_required");
    member.get(workspace + "/members").expectError(403, "mfa_required");
    member.post("/account/mfa", "{'password':'%s'}", Person.PASSWORD).expect(200);
    member.send("DELETE", workspace + "/members/" + member.id(), "").expect(204);
  }

  @Test
  void aWorkspaceNeverLacksItsOwner() {
    Person heir = Person.on(SERVER).joining(workspace, "admin");
    heir.send("DELETE", workspace + "/members/" + owner.id(), "").expectError(409, "invalid_state");
    owner
        .post("/account/delete", "{'password':'%s'}", Person.PASSWORD)
        .expectError(409, "invalid_state");

    owner.send("PUT", workspace + "/owner", "{'userId':'%s'}", heir.id()).expect(204);

    assertThat(heir.get(workspace + "/members").json().findValuesAsString("role"))
        .containsExactly("admin", "owner");
  }

  private Answer invite(String email) {
    return owner.post(workspace + "/invitations", "{'email':'%s','role':'member'}", email);
  }
}
