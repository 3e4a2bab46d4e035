package io.pdfworks.app;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.containing;
import static com.github.tomakehurst.wiremock.client.WireMock.equalTo;
import static com.github.tomakehurst.wiremock.client.WireMock.matchingJsonPath;
import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.core.WireMockConfiguration;
import io.pdfworks.platform.AwsSettings;
import io.pdfworks.platform.KeyFile;
import io.pdfworks.platform.MasterKey;
import io.pdfworks.platform.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The master key in a plain file and wrapped by KMS, for which WireMock stands in. */
class KeyFileTest {
  private static final byte[] TEXT = {1, 2, 3};
  private static final WireMockServer KMS =
      new WireMockServer(WireMockConfiguration.options().bindAddress("127.0.0.1").dynamicPort());

  @TempDir Path data;

  @BeforeAll
  static void start() {
    KMS.start();
  }

  @AfterAll
  static void stop() {
    KMS.stop();
  }

  /** Its "ciphertext" is the plaintext after a mark. */
  @BeforeEach
  void stub() {
    KMS.resetAll();
    answer(
        "Encrypt",
        "{\"CiphertextBlob\":\"1Wrapped+By+KMS1{{jsonPath request.body '$.Plaintext'}}\"}");
    answer(
        "Decrypt",
        "{\"Plaintext\":\"{{replace (jsonPath request.body '$.CiphertextBlob') '1Wrapped+By+KMS1' ''}}\"}");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aRotationKeepsAllThatWasSealedReadableOnEveryNode(boolean isWrapped) throws Exception {
    Settings settings = settings(isWrapped);
    MasterKey first = new KeyFile(settings).open();
    MasterKeyCommand.run("add", settings);
    MasterKey added = new KeyFile(settings).open();
    MasterKeyCommand.run("promote", settings);
    MasterKey promoted = new KeyFile(settings).open();

    assertThat(added.id()).isEqualTo(first.id()).isNotEqualTo(promoted.id());
    assertThat(promoted.open(first.seal(TEXT, "a"), "a")).isEqualTo(TEXT);
    assertThat(added.open(promoted.seal(TEXT, "a"), "a")).isEqualTo(TEXT);
    assertThat(first.tryOpen(promoted.seal(TEXT, "a"), "a")).isEmpty();
    assertThat(promoted.tryOpen(promoted.seal(TEXT, "a"), "b")).isEmpty();
    assertThat(Files.readString(settings.masterKeyFile()).contains("keyData"))
        .isNotEqualTo(isWrapped);
  }

  @Test
  void aPlainFileMovesToKmsAndThenNeedsIt() throws Exception {
    byte[] sealed = new KeyFile(settings(false)).open().seal(TEXT, "a");
    assertThatThrownBy(new KeyFile(settings(true))::open).hasMessageContaining("master-key wrap");

    MasterKeyCommand.run("wrap", settings(true));

    assertThat(new KeyFile(settings(true)).open().open(sealed, "a")).isEqualTo(TEXT);
    assertThatThrownBy(new KeyFile(settings(false))::open)
        .hasMessageContaining(AwsSettings.KMS_KEY);
  }

  @Test
  void aKmsKeyThatMayNotDecryptLeavesTheFileAsItWas() throws Exception {
    new KeyFile(settings(false)).open();
    String before = Files.readString(settings(false).masterKeyFile());
    KMS.stubFor(
        post("/")
            .withHeader("X-Amz-Target", containing("Decrypt"))
            .willReturn(
                aResponse()
                    .withStatus(400)
                    .withBody(
                        "{\"__type\":\"AccessDeniedException\",\"message\":\"Not allowed\"}")));

    assertThatThrownBy(() -> MasterKeyCommand.run("wrap", settings(true)))
        .hasMessageContainingAll(AwsSettings.KMS_KEY, "Not allowed");

    assertThat(settings(false).masterKeyFile()).hasContent(before);
  }

  private static void answer(String action, String template) {
    KMS.stubFor(
        post("/")
            .withHeader("X-Amz-Target", equalTo("TrentService." + action))
            .withHeader("Authorization", containing("/eu-central-1/kms/"))
            .withRequestBody(matchingJsonPath("$.EncryptionContext.purpose"))
            .willReturn(ok(template).withTransformers("response-template")));
  }

  private Settings settings(boolean hasKms) {
    Map<String, String> variables = new HashMap<>(Map.of(Settings.DATA_DIR, data.toString()));
    if (hasKms) {
      variables.putAll(
          Map.of(
              AwsSettings.KMS_KEY,
              "alias/pdfworks",
              "PDFWORKS_KMS_URL",
              "http://127.0.0.1:" + KMS.port(),
              "PDFWORKS_AWS_REGION",
              "eu-central-1",
              "PDFWORKS_AWS_ACCESS_KEY_ID",
              "id",
              "PDFWORKS_AWS_SECRET_ACCESS_KEY",
              "secret"));
    }
    return Settings.from(variables::get);
  }
}
