package io.pdfworks.app;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.pdfworks.app.Signatures.Identity;
import io.pdfworks.app.Signatures.Use;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class VerifySignatureTest {
  private static final Duration YEAR = Duration.ofDays(365);
  private static final byte[] PDF = Pdfs.of("signed words");

  @ParameterizedTest
  @CsvSource({
    "RSA,SHA1withRSA",
    "RSA,SHA256withRSA",
    "RSA,SHA512withRSA",
    "RSA,SHA384withRSAandMGF1",
    "secp256r1,SHA512withECDSA",
    "secp384r1,SHA384withECDSA",
    "secp521r1,SHA256withECDSA"
  })
  void aSignatureIsIntactUntilAByteOfTheFileOrOfItselfChanges(String kind, String algorithm)
      throws Exception {
    byte[] signed = Identity.of("Zoë", kind, Use.SIGNING, null, YEAR).sign(PDF, algorithm);
    String text = new String(signed, ISO_8859_1);
    int inValue = text.indexOf("0".repeat(100)) - 20;

    assertThat(summary(signed, "")).isEqualTo("intact: intact whole self-signed Zoë");
    assertThat(summary(changed(signed, text.indexOf("words")), "")).startsWith("broken: broken");
    assertThat(summary(changed(signed, inValue), "")).startsWith("broken: broken");
    assertThat(summary(changed(signed, inValue + 200), "")).startsWith("broken: broken");
  }

  @Test
  void whatIsAddedLaterLeavesTheSignatureIntactAndTheFileChanged() throws Exception {
    Identity signer = Identity.of("First", "secp256r1", Use.SIGNING, null, YEAR);
    byte[] once = signer.sign(PDF, "SHA256withECDSA");

    assertThat(summary(Pdfs.joined(once, "\n%more\n"), ""))
        .isEqualTo("changed: intact part self-signed First");
    assertThat(summary(signer.sign(once, "SHA256withECDSA"), ""))
        .isEqualTo("intact: intact part self-signed First, intact whole self-signed First");
    assertThat(summary(PDF, "")).isEqualTo("unsigned: ");
  }

  @Test
  void trustTakesAChainOfAuthoritiesUpToOneThatTheUserNames() throws Exception {
    Identity root = Identity.of("Root", "RSA", Use.AUTHORITY, null, YEAR);
    Identity middle = Identity.of("Middle", "secp256r1", Use.AUTHORITY, root, YEAR);
    Identity signer = Identity.of("Signer", "secp256r1", Use.SIGNING, middle, YEAR);
    Identity namesake = Identity.of("Root", "RSA", Use.AUTHORITY, null, YEAR);
    byte[] signed = signer.sign(PDF, "SHA256withECDSA", middle);

    assertThat(summary(signed, root.pem())).isEqualTo("intact: intact whole trusted Signer");
    assertThat(summary(signed, "")).contains("unknown-issuer");
    assertThat(summary(signed, namesake.pem())).contains("unknown-issuer");
    assertThat(
            summary(
                Identity.of("Child", "secp256r1", Use.SIGNING, signer, YEAR)
                    .sign(PDF, "SHA256withECDSA", signer, middle),
                root.pem()))
        .contains("unknown-issuer");
    assertThat(
            summary(
                Identity.of("Old", "secp256r1", Use.SIGNING, root, YEAR.negated())
                    .sign(PDF, "SHA256withECDSA"),
                root.pem()))
        .isEqualTo("intact: intact whole expired Old");
    assertThatThrownBy(() -> summary(signed, "not a certificate")).hasMessageContaining("PEM");
  }

  @Test
  void damageAnywhereInASignatureGivesAVerdictAndNoFault() throws Exception {
    byte[] signed =
        Identity.of("Signer", "RSA", Use.SIGNING, null, YEAR).sign(PDF, "SHA256withRSAandMGF1");
    String text = new String(signed, ISO_8859_1);
    int start = text.indexOf("<3080") + 1;
    Random random = new Random(8);

    for (int round = 0; round < 300; round++) {
      byte[] damaged = signed.clone();
      damaged[random.nextInt(start, text.indexOf("0".repeat(100)))] =
          (byte) Character.forDigit(random.nextInt(16), 16);
      assertThat(summary(damaged, "")).matches("(?s)(intact|broken|unknown): .*");
    }
  }

  @Test
  void itAgreesWithPdfsigOnTheCorpus() throws Exception {
    Path folder = Path.of("../../shared/corpus/signed");
    assumeTrue(Files.isDirectory(folder));
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        byte[] pdf = Files.readAllBytes(file);
        List<String> theirs =
            Stream.of(Signatures.pdfsig(pdf).split("Signature #", -1))
                .skip(1)
                .map(one ->
                    (one.contains("Signature is Valid")
                            ? "intact"
                            : one.contains("not yet been verified") ? "unknown" : "broken")
                        + (coversAll(one, pdf.length) ? " whole " : " part ")
                        + one.replaceFirst("(?s).*Common Name: ([^\n]*).*", "$1"))
                .toList();

        assertThat(
                Signatures.verify(pdf, Map.of())
                    .path("signatures")
                    .valueStream()
                    .map(one -> describe(one, "")))
            .as(file.toString())
            .containsExactlyInAnyOrderElementsOf(theirs);
      }
    }
  }

  /**
   * Of a format that pdfsig does not know it always says "Not total", so there its ranges count.
   */
  private static boolean coversAll(String report, int length) {
    return report.contains("Signature Type: unknown")
        ? report.contains(" - " + length + "]")
        : !report.contains("Not total");
  }

  private static byte[] changed(byte[] file, int at) {
    byte[] copy = file.clone();
    copy[at] = (byte) (copy[at] == '1' ? '2' : '1');
    return copy;
  }

  private static String summary(byte[] pdf, String trusted) {
    JsonNode report = Signatures.verify(pdf, Map.of("trustedCertificates", trusted));
    return report.path("verdict").asString()
        + ": "
        + report
            .path("signatures")
            .valueStream()
            .map(one -> describe(one, one.path("trust").asString("") + " "))
            .collect(Collectors.joining(", "));
  }

  private static String describe(JsonNode signature, String trust) {
    return signature.path("integrity").asString()
        + (signature.path("coversWholeFile").asBoolean() ? " whole " : " part ")
        + trust
        + signature.at("/certificate/name").asString("");
  }
}
