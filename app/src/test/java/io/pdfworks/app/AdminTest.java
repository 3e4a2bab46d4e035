package io.pdfworks.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.pdfworks.platform.Features;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class AdminTest {
  private final TestServer server = TestServer.SHARED;
  private final Person admin = Person.on(server).asStaff("admin");
  private final Person user = Person.on(server);

  @Test
  void aSuspendedUserLosesSessionsAndKeysAndTheLogSaysByWhom() {
    Client key = user.newKey(false);
    String suspension =
        "/admin/users/"
            + admin.get("/admin/customers?text=" + user.email()).json().at("/0/id").asString()
            + "/suspension";

    admin.send("PUT", suspension, "{'isSuspended':true}").expect(204);

    user.get("/account").expect(401);
    key.get("/v1/jobs").expect(401);
    assertThat(admin.get("/admin/audit").json().at("/data/0").toString())
        .contains(admin.email(), "user.suspended", user.email());
    admin.send("PUT", suspension, "{'isSuspended':false}").expect(204);
    key.get("/v1/jobs").expect(200);
  }

  @Test
  void staffCancelAndRetryAJobWithoutSeeingItsFilesOrOptions() throws Exception {
    Client key = user.newKey(false);
    String document = key.upload(Pdfs.of("one"));
    String late;
    try (var _ = server.pauseWorkers()) {
      String waiting = key.rotate(document);
      admin.post("/admin/jobs/" + waiting + "/cancel", "").expect(204);
      key.awaitState(waiting, "canceled");
      late =
          key.order("watermark", List.of(document), "{'text':'Project Heron'}")
              .expect(202)
              .field("id");
      server.sql("update jobs set expires_at = now() where id = ?", late).update();
    }
    key.awaitState(late, "expired");
    assertThat(admin.get("/admin/jobs?state=expired").text())
        .contains(late)
        .doesNotContain("Heron", document, ".pdf");

    admin.post("/admin/jobs/" + late + "/retry", "").expect(204);

    String again = key.get("/v1/jobs").json().at("/data/0/id").asString();
    assertThat(key.awaitState(again, "succeeded").field("tool")).isEqualTo("watermark");
    admin.post("/admin/jobs/" + late + "/retry", "").expectError(409, "invalid_state");
    JsonNode steps = admin.get("/admin/activity").json().path("steps");
    assertThat(steps).hasSize(24);
    assertThat(steps.findValues("failed")).anyMatch(count -> count.asInt() > 0);
  }

  @Test
  void aToolThatIsSwitchedOffIsRefusedAloneAndInAPipeline() {
    Client key = user.newKey(false);
    List<String> file = List.of(key.upload(Pdfs.of("one")));
    String feature = "/admin/features/" + Features.tool("n-up");

    admin.send("PUT", feature, "{'isOn':false}").expect(204);
    try {
      key.order("n-up", file, "{}").expectError(503, "unavailable");
      key.order("pipeline", file, "{'steps':[{'tool':'n-up','options':{}}]}")
          .expectError(503, "unavailable");
    } finally {
      admin.send("PUT", feature, "{'isOn':true}").expect(204);
    }
  }

  @Test
  void withoutSmtpMailIsFiledAndStaffAreNotShownALinkIntoAnAccount() {
    server
        .anonymous()
        .post("/internal/password/forgot", "{'email':'" + user.email() + "'}")
        .expect(204);
    JsonNode line =
        await()
            .until(
                () -> admin.get("/admin/mail").json().at("/data/0"),
                entry -> entry.path("state").asString().equals("filed"));

    Answer reading =
        admin.post("/admin/mail/" + line.path("id").asString() + "/read", "").expect(200);

    assertThat(reading.text()).contains("Choose a new password").doesNotContain("token");
    assertThat(server.settings().dataDir().resolve(reading.field("file")))
        .content()
        .contains(user.email(), "text/plain", "text/html");
  }
}
