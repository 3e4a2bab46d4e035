package io.pdfworks.engine.tools.security;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.ToolException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.HexFormat;
import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnlockTest {
  private static final byte[] KEY = "A file key of thirty-two bytes..".getBytes(UTF_8);

  private static byte[] lockedByPdfBox(String password, int keyBits, boolean aes) {
    return Pdf.of("a", 2)
        .resaved(document -> {
          StandardProtectionPolicy policy =
              new StandardProtectionPolicy("boss", password, new AccessPermission(0));
          policy.setEncryptionKeyLength(keyBits);
          policy.setPreferAES(aes);
          document.protect(policy);
        });
  }

  /** PDFBox does not write revision 5. Only what a filter is named for is encrypted here. */
  private static Pdf revision5(byte[] password, String filters) throws GeneralSecurityException {
    String salted = new String(password, ISO_8859_1);
    byte[] check = MessageDigest.getInstance("SHA-256").digest(Pdf.bytes(salted + "checksal"));
    byte[] wrapper = MessageDigest.getInstance("SHA-256").digest(Pdf.bytes(salted + "keysalt."));
    HexFormat hex = HexFormat.of();
    return Pdf.of("a", 1)
        .trailer(
            "/Encrypt<</Filter/Standard/V 5/R 5/P -4/CF<</Own<</CFM/AESV3>>>>"
                + filters
                + ("/U<"
                    + hex.formatHex(check)
                    + hex.formatHex(Pdf.bytes("checksalkeysalt."))
                    + ">")
                + ("/UE<" + hex.formatHex(aes("NoPadding", wrapper, KEY)) + ">>>"));
  }

  private static String encrypted(String plain) throws GeneralSecurityException {
    return "\0".repeat(16) + new String(aes("PKCS5Padding", KEY, Pdf.bytes(plain)), ISO_8859_1);
  }

  private static byte[] aes(String padding, byte[] key, byte[] data)
      throws GeneralSecurityException {
    Cipher aes = Cipher.getInstance("AES/CBC/" + padding);
    aes.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(key, "AES"), new IvParameterSpec(new byte[16]));
    return aes.doFinal(data);
  }

  @ParameterizedTest
  @CsvSource({"40,false,key", "128,false,key", "128,true,key", "256,true,key", "128,true,''"})
  void theResultHasNoPasswordAndNoRestrictions(int keyBits, boolean aes, String password)
      throws IOException {
    Answer unlocked =
        Run.tool(
            "unlock", "{'password': '" + password + "'}", lockedByPdfBox(password, keyBits, aes));

    assertThat(unlocked.document().isEncrypted()).isFalse();
    assertThat(unlocked.pages()).containsExactly("a1", "a2");
    assertThat(unlocked.warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "œuvre€, windows-1252",
    "żółć, windows-1250",
    "пароль, windows-1251",
    "κλειδί, windows-1253",
    "şifreğı, windows-1254",
    "slaptažodįų, windows-1257",
    "clé, x-MacRoman",
    "密码, UTF-8",
    "пароль, ISO-8859-1"
  })
  void aPasswordOpensAFileWhicheverWayItsMakerSpeltIt(String password, String charset)
      throws IOException {
    String spelt = new String(password.getBytes(Charset.forName(charset)), ISO_8859_1);

    Answer unlocked =
        Run.tool("unlock", "{'password': '" + password + "'}", lockedByPdfBox(spelt, 128, true));

    assertThat(unlocked.pages()).containsExactly("a1", "a2");
  }

  @ParameterizedTest
  @CsvSource({"café, cafe\u0301", "x², x²", "x², x2"})
  void aPasswordOpensAFileWhetherOrNotItsMakerNormalizedIt(String typed, String stored)
      throws Exception {
    Pdf file = revision5(stored.getBytes(UTF_8), "/StmF/Own").content(1, encrypted("q Q"));

    assertThat(Run.tool("unlock", "{'password': '" + typed + "'}", file).everything())
        .contains("q Q");
  }

  @Test
  void aPasswordThatItsMakerCutShortOpensInFull() throws Exception {
    Pdf file = revision5(Pdf.bytes("k".repeat(127)), "/StmF/Own").content(1, encrypted("q Q"));

    assertThat(Run.tool("unlock", "{'password': '" + "k".repeat(200) + "'}", file).everything())
        .contains("q Q");
  }

  @Test
  void eachStreamIsDecryptedByTheFilterThatGoesForIt() throws Exception {
    Pdf file =
        revision5(Pdf.bytes("key"), "/StmF/Identity/StrF/Identity/EFF/Own").stream(
                5, "/Type/EmbeddedFile", encrypted("the attachment"))
            .stream(6, "/Filter/Crypt/DecodeParms<</Name/Own>>", encrypted("the exception"))
            .catalog("/Attached 5 0 R/Excepted 6 0 R/Lang(en)");

    Answer unlocked = Run.tool("unlock", "{'password': 'key'}", file);

    assertThat(unlocked.pages()).containsExactly("a1");
    assertThat(unlocked.textAt("Lang")).isEqualTo("en");
    assertThat(unlocked.everything())
        .contains("the attachment", "the exception")
        .doesNotContain("/Crypt");
  }

  @ParameterizedTest
  @CsvSource({"'', PASSWORD_REQUIRED", "Key, PASSWORD_INCORRECT", "'key ', PASSWORD_INCORRECT"})
  void nothingIsGuessed(String password, ToolException.Code code) {
    byte[] file = lockedByPdfBox("key", 128, true);

    assertThat(Run.refusal("unlock", "{'password': '" + password + "'}", file).code())
        .isEqualTo(code);
  }

  @Test
  void aFileWithoutProtectionComesBackAsItCame() {
    byte[] file = Pdf.of("a", 1).bytes();

    Answer answer = Run.tool("unlock", "{'password': 'key'}", file);

    assertThat(answer.bytes).isEqualTo(file);
    assertThat(answer.warnings()).containsExactly("nothing_changed");
  }
}
