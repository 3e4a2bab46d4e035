package io.pdfworks.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.pdfworks.app.Signatures.Identity;
import io.pdfworks.app.Signatures.Use;
import io.pdfworks.app.standins.TimeAuthority;
import io.pdfworks.esign.SealKey;
import io.pdfworks.platform.SealSettings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** A server whose clock moves, with the operator's own seal and a time-stamp authority. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class PassingTimeTest {
  private static final Duration DAY = Duration.ofDays(1);
  private static final Duration YEAR = Duration.ofDays(366);

  private final MovableClock clock = new MovableClock();
  private Identity firm;
  private Identity notary;
  private TimeAuthority authority;
  private TestServer server;

  @BeforeAll
  void start(@TempDir Path home) throws Exception {
    Files.setPosixFilePermissions(home, PosixFilePermissions.fromString("rwx--x--x"));
    firm = Identity.of("The Firm", "RSA", Use.SIGNING, null, YEAR);
    notary = Identity.of("Notary", "secp256r1", Use.TIME, null, YEAR);
    authority = new TimeAuthority(notary.keys().getPrivate(), notary.certificate());
    server =
        TestServer.start(
            home.resolve("data"),
            Map.of(
                SealSettings.FILE,
                firm.save(home.resolve("seal.p12"), "pw").toString(),
                SealSettings.PASSWORD,
                "pw",
                "PDFWORKS_TIMESTAMP_URL",
                authority.url(),
                "PDFWORKS_REDIS_URL",
                "off"),
            clock);
  }

  @AfterEach
  void backToNow() {
    clock.reset();
    authority.isDown = false;
  }

  @AfterAll
  void stop() {
    server.close();
    authority.close();
  }

  @Test
  void remindersGoOnceOnDays3And7And12AndThenItExpires() {
    String address = Person.newAddress();
    Request request =
        Request.draft(Person.on(server).newKey(false), "", address, Person.newAddress()).sent();
    List<Integer> reminders = new ArrayList<>();

    for (int days : List.of(2, 1, 1, 3, 4, 1, 1, 1)) {
      pass(DAY.multipliedBy(days));
      reminders.add(
          server
              .sql(
                  "select count(*) from mail where recipient = ? and subject like 'Reminder%'",
                  address)
              .query(Integer.class)
              .single());
    }

    assertThat(reminders).containsExactly(0, 1, 1, 2, 2, 3, 3, 3);
    assertThat(request.awaiting("expired").history())
        .endsWith("signer.reminded", "envelope.expired")
        .hasSize(7);
  }

  @Test
  void codesSittingsAndEnvelopesRunOut() {
    Request request =
        Request.draft(
                Person.on(server).newKey(true),
                "'expiresAt':'" + clock.instant().plus(DAY) + "'",
                "a@x.org")
            .sent();
    String code = request.signer(1).post("code", "{}").field("code");
    clock.move(Duration.ofMinutes(10));
    request.signer(1).post("verify", "{'code':'" + code + "'}").expect(400);

    Signer signer = request.signer(1).verified().ready();
    clock.move(Duration.ofHours(4));
    signer.complete().expectError(403, "verification_required");

    clock.move(Duration.ofHours(19));
    signer = signer.verified();
    clock.move(Duration.ofHours(1));
    signer.complete().expectError(409, "invalid_state");
    SigningRulesTest.expectEveryActionRefused(
        request.awaiting("expired"), signer, "s1", 409, "invalid_state");
  }

  @Test
  void filesAreShreddedThirtyDaysAfterTheEndAndTheTrailStays() throws Exception {
    Request request = signed();
    JsonNode seal =
        Signatures.verify(
                request.sealed(), Map.of("trustedCertificates", firm.pem() + notary.pem()))
            .at("/signatures/0");
    assertThat(
            List.of(seal.at("/certificate/name"), seal.path("trust"), seal.at("/timestamp/trust")))
        .map(JsonNode::asString)
        .containsExactly("The Firm", "trusted", "trusted");
    assertThat(Signatures.pdfsig(request.sealed()))
        .contains("Signature is Valid", "Total document signed");
    String trail = request.get("/audit").text();
    List<Path> blobs =
        Stream.of("/documents/0/id", "/sealedDocumentId")
            .map(at -> server.blobOf(request.view().at(at).asString()))
            .toList();

    pass(DAY.multipliedBy(29));
    request.get("/download").expect(200);
    pass(DAY);

    request.get("/download").expectError(410, "document_expired");
    request.get("/document").expectError(410, "document_expired");
    await().until(() -> blobs.stream().noneMatch(Files::exists));
    assertThat(request.view().toString()).doesNotContain("input.pdf");
    assertThat(
            server
                .sql("select count(*) from envelope_values where envelope_id = ?", request.id())
                .query(Integer.class)
                .single())
        .isZero();
    assertThat(request.get("/audit").text()).isEqualTo(trail);
  }

  @Test
  void aTrailGoesAfterSevenYears() {
    clock.move(YEAR.multipliedBy(-8));
    Request request = Request.draft(Person.on(server).newKey(true), "", "a@x.org").sent();
    request.post("void", "{}").expect(200);

    pass(YEAR.multipliedBy(6));
    assertThat(request.history()).endsWith("envelope.voided");
    pass(YEAR.multipliedBy(2).minus(DAY));

    request.get("/audit").expectError(404, "not_found");
  }

  @Test
  void withItsAuthorityDownAnEnvelopeIsTriedAgainAndThenSealedWithoutATimestamp() {
    authority.isDown = true;
    Request request = signed();

    await()
        .atMost(Client.PATIENCE)
        .until(() -> {
          clock.move(Duration.ofSeconds(2));
          return request.history().contains("envelope.completed");
        });

    request.expectSealedOnce();
    assertThat(request.get("/audit").text()).contains("\"timestamp\":\"unavailable\"");
  }

  @Test
  void aSealThatCannotBeUsedIsRefusedByItsSetting(@TempDir Path folder) throws Exception {
    Path file = firm.save(folder.resolve("seal.p12"), "pw");
    Path mismatched =
        new Identity(
                notary.keys(),
                Identity.of("Other", "secp256r1", Use.SIGNING, null, YEAR).certificate())
            .save(folder.resolve("other.p12"), "pw");

    assertThatThrownBy(
            () -> SealKey.configured(new SealSettings(file, "wrong", null), Instant.now()))
        .hasMessageContaining(SealSettings.PASSWORD);
    assertThatThrownBy(() ->
            SealKey.configured(
                new SealSettings(file, "pw", null), Instant.now().plus(YEAR).plus(DAY)))
        .hasMessageContaining("Renew");
    assertThatThrownBy(
            () -> SealKey.configured(new SealSettings(mismatched, "pw", null), Instant.now()))
        .hasMessageContaining("not its certificate's");
  }

  private Request signed() {
    Request request = Request.draft(Person.on(server).newKey(true), "", "a@x.org").sent();
    request.signer(1).verified().sign();
    return request;
  }

  /** Until nothing is due. */
  private void pass(Duration time) {
    clock.move(time);
    await()
        .atMost(Client.PATIENCE)
        .until(() ->
            server
                    .sql(
                        "select count(*) from envelopes where due_at <= ?",
                        Timestamp.from(clock.instant()))
                    .query(Integer.class)
                    .single()
                == 0);
  }
}
