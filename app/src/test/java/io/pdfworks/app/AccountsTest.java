package io.pdfworks.app;

import static io.pdfworks.app.Hosted.MAIL;
import static io.pdfworks.app.Hosted.SERVER;
import static io.pdfworks.app.Person.PASSWORD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.http.HttpRequest;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.util.encoders.Base32;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class AccountsTest {
  private final Client stranger = SERVER.anonymous();
  private final Person user = Person.on(SERVER);

  @Test
  void anAddressIsVerifiedOnceByItsMailedLink() {
    Person newcomer = signUp(Person.newAddress(), PASSWORD);
    String token = MAIL.awaitMail(newcomer.email(), "Verify").token();
    assertThat(newcomer.get("/usage").json().at("/refusal/code").asString())
        .isEqualTo("verification_required");
    assertThat(SERVER.sql("select t::text from user_tokens t").query(String.class).list())
        .isNotEmpty()
        .noneMatch(row -> row.contains(token));

    user.post("/account/email/verify", "{'token':'%s'}", token).expect(400);
    newcomer.post("/account/email/verify", "{'token':'%s'}", token).expect(204);

    assertThat(newcomer.get("/account").field("isVerified")).isEqualTo("true");
    newcomer.post("/account/email/verify", "{'token':'%s'}", token).expect(400);
    assertThat(
            SERVER
                .sql("select password_hash from users where id = ?", newcomer.id())
                .query(String.class)
                .single())
        .startsWith("$argon2id$");
  }

  @Test
  void onlyItsMailTellsWhetherAnAddressHasAnAccount() {
    String unknown = Person.newAddress();
    assertThat(
            signIn(user.email(), "not the password", "")
                .expectError(401, "unauthenticated")
                .path("message"))
        .isEqualTo(
            signIn(unknown, "not the password", "")
                .expectError(401, "unauthenticated")
                .path("message"));
    forgot(unknown);

    Person impostor = signUp(user.email(), "another long password");

    assertThat(impostor.id()).isNotEqualTo(user.id());
    assertThat(MAIL.awaitMail(user.email(), "already have").text()).doesNotContain("token");
    assertThat(Person.admittedBy(signIn(user.email(), PASSWORD, ""), SERVER, "").id())
        .isEqualTo(user.id());
  }

  @Test
  void aResetWorksOnceAndSignsEveryDeviceOut() {
    forgot(user.email());
    String reset =
        "{'token':'%s','newPassword':'a brand new password'}"
            .formatted(MAIL.awaitMail(user.email(), "Reset").token());

    stranger.post("/internal/password/reset", reset).expect(204);

    stranger.post("/internal/password/reset", reset).expect(400);
    user.get("/account").expect(401);
    signIn(user.email(), PASSWORD, "").expect(401);
    signIn(user.email(), "a brand new password", "").expect(204);
  }

  @Test
  void aNewAddressCountsOnceItIsProvedAndTheOldOneIsTold() {
    String next = Person.newAddress();
    user.send("PUT", "/account/email", "{'email':'%s','password':'wrong'}", next).expect(400);
    user.send("PUT", "/account/email", "{'email':'%s','password':'%s'}", next, PASSWORD)
        .expect(204);
    assertThat(user.get("/account").field("email")).isEqualTo(user.email());

    user.post("/account/email/verify", "{'token':'%s'}", MAIL.awaitMail(next, "Verify").token())
        .expect(204);

    assertThat(user.get("/account").field("email")).isEqualTo(next);
    assertThat(MAIL.awaitMail(user.email(), "address was changed").text()).contains(next);
  }

  @Test
  void guessesThatComeAtOnceAreAllCounted() {
    List<Answer> guesses = Crowd.sending(14, () -> signIn(user.email(), "a wrong guess", ""));

    assertThat(guesses).filteredOn(answer -> answer.status() == 401).hasSize(10);
    signIn(user.email(), PASSWORD, "").expectError(429, "rate_limited");
  }

  @Test
  void aDeviceIsRevokedFromAnother() {
    Person phone = Person.admittedBy(signIn(user.email(), PASSWORD, ""), SERVER, user.email());
    JsonNode other =
        user.get("/account/security")
            .json()
            .path("devices")
            .valueStream()
            .filter(device -> !device.path("isCurrent").asBoolean())
            .findFirst()
            .orElseThrow();

    user.send("DELETE", "/account/devices/" + other.path("id").asString(), "").expect(204);

    phone.get("/account").expect(401);
    user.get("/account").expect(200);
  }

  @Test
  void everyCodeOfASecondFactorWorksOnce() throws GeneralSecurityException {
    String secret =
        user.post("/account/mfa", "{'password':'%s'}", PASSWORD).expect(200).field("secret");
    long step = Instant.now().getEpochSecond() / 30;
    user.post("/account/mfa/confirm", "{'code':'%s'}", code(secret, step - 5)).expect(400);
    String recovery =
        user.post("/account/mfa/confirm", "{'code':'%s'}", code(secret, step))
            .expect(200)
            .json()
            .at("/codes/0")
            .asString();

    signIn(user.email(), PASSWORD, "").expectError(403, "mfa_required");
    for (String code : List.of(code(secret, step + 1), recovery.toUpperCase(Locale.ROOT))) {
      signIn(user.email(), PASSWORD, code).expect(204);
      signIn(user.email(), PASSWORD, code).expect(401);
    }
    assertThat(user.get("/account/security").field("recoveryCodesLeft")).isEqualTo("9");
  }

  @Test
  void anExportHasTheFilesAndDeletingTheAccountShredsThem() throws IOException {
    byte[] file = Pdfs.of("mine");
    Path blob = SERVER.blobOf(user.browser().upload(file));
    Client key = user.newKey(false);
    Map<String, byte[]> export = user.get("/account/export").expect(200).entries();
    assertThat(export).containsKeys("account.json", "devices.json", "jobs-1.json");
    assertThat(export.values()).anyMatch(entry -> Arrays.equals(entry, file));

    user.post("/account/delete", "{'password':'%s'}", PASSWORD).expect(204);

    await().untilAsserted(() -> assertThat(blob).doesNotExist());
    user.get("/account").expect(401);
    key.get("/v1/jobs").expect(401);
    assertThat(
            SERVER.sql("select id from users where email = ?", user.email()).query().listOfRows())
        .isEmpty();
  }

  @Test
  void aProxiedServerTakesNoSignUpUnlessItIsToldTo() {
    TestServer.SHARED
        .anonymous()
        .send(
            "POST",
            "/internal/sign-up",
            HttpRequest.BodyPublishers.ofString("{}"),
            "Content-Type",
            "application/json",
            "Via",
            "1.1 proxy")
        .expectError(403, "forbidden");
  }

  private Person signUp(String email, String password) {
    return Person.admittedBy(
        stranger.post(
            "/internal/sign-up", "{'email':'%s','password':'%s'}".formatted(email, password)),
        SERVER,
        email);
  }

  private Answer signIn(String email, String password, String code) {
    return stranger.post(
        "/internal/sign-in",
        "{'email':'%s','password':'%s','code':'%s'}".formatted(email, password, code));
  }

  private void forgot(String email) {
    stranger.post("/internal/password/forgot", "{'email':'%s'}".formatted(email)).expect(204);
  }

  private static String code(String secret, long step) throws GeneralSecurityException {
    Mac mac = Mac.getInstance("HmacSHA1");
    mac.init(new SecretKeySpec(Base32.decode(secret), "HmacSHA1"));
    ByteBuffer hash = ByteBuffer.wrap(mac.doFinal(ByteBuffer.allocate(8).putLong(step).array()));
    return "%06d".formatted((hash.getInt(hash.get(19) & 15) & 0x7fffffff) % 1_000_000);
  }
}
