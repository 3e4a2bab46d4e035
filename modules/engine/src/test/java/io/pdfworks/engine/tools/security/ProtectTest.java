package io.pdfworks.engine.tools.security;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.ToolException;
import java.io.IOException;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProtectTest {
  private static final Pdf PLAIN = Pdf.of("a", 1);

  private static Pdf withXmp(String attributes) {
    return Pdf.of("a", 1).stream(
            5,
            "/Type/Metadata/Subtype/XML",
            "<rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'><rdf:Description "
                + attributes
                + "/></rdf:RDF>")
        .catalog("/Metadata 5 0 R");
  }

  private static PDDocument open(Answer answer, String password) throws IOException {
    return Loader.loadPDF(answer.bytes, password);
  }

  private static byte[] data(PDDocument document, String key) throws IOException {
    COSDictionary catalog = document.getDocumentCatalog().getCOSObject();
    return catalog.getCOSStream(COSName.getPDFName(key)).createInputStream().readAllBytes();
  }

  private static String text(PDDocument document) throws IOException {
    return new PDFTextStripper().getText(document).strip();
  }

  @ParameterizedTest
  @ValueSource(strings = {"hunter2", " pässwörd mit Leerzeichen ", "密码пароль🔑", "של1ום"})
  void eitherPasswordOpensTheResultAndNoOtherDoes(String password) throws IOException {
    Answer locked =
        Run.tool("protect", "{'userPassword': '" + password + "', 'ownerPassword': 'boss'}", PLAIN);

    assertThat(text(open(locked, password))).isEqualTo("a1");
    assertThat(text(open(locked, "boss"))).isEqualTo("a1");
    assertThat(open(locked, "boss").getEncryption().getRevision()).isEqualTo(6);
    assertThatThrownBy(() -> open(locked, "")).isInstanceOf(InvalidPasswordException.class);
    assertThat(locked.warnings()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void noStringOrStreamIsLeftInTheClear(boolean inObjectStreams) throws IOException {
    Pdf file =
        withXmp("note='secret-xmp'").content(1, "BT /F1 12 Tf 20 50 Td (secret-text) Tj ET").stream(
                6, "/Type/EmbeddedFile/Params<</Note(secret-entry)>>", "secret-attachment")
            .stream(7, "/Filter/Crypt/DecodeParms<</Name/Identity>>", "secret-exempt")
            .object(8, "<</Title(secret-title)>>")
            .catalog("/Attached 6 0 R/Exempt 7 0 R")
            .trailer("/Info 8 0 R");

    Answer locked =
        Run.tool(
            "protect",
            "{'userPassword': 'key'}",
            inObjectStreams ? file.resaved(_ -> {}) : file.bytes());

    String raw = new String(locked.bytes, ISO_8859_1);
    assertThat(raw).doesNotContain("secret", "/Identity");
    assertThat(raw.contains("/ObjStm")).isEqualTo(inObjectStreams);
    PDDocument opened = open(locked, "key");
    assertThat(text(opened)).isEqualTo("secret-text");
    assertThat(opened.getDocumentInformation().getTitle()).isEqualTo("secret-title");
    assertThat(data(opened, "Metadata")).asString(UTF_8).contains("secret-xmp");
    assertThat(data(opened, "Attached")).asString(UTF_8).isEqualTo("secret-attachment");
    assertThat(data(opened, "Exempt")).asString(UTF_8).isEqualTo("secret-exempt");
  }

  /** The writer works in pieces of 256 KiB, and AES in blocks of 16 bytes. */
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 15, 16, 17, 262_143, 262_144, 262_145, 524_288, 600_001})
  void aStreamOfAnyLengthSurvivesLockingRelockingAndUnlocking(int length) throws IOException {
    byte[] data = new byte[length];
    new Random(length).nextBytes(data);
    Pdf file = Pdf.of("a", 1).stream(5, "", new String(data, ISO_8859_1)).catalog("/Data 5 0 R");

    Answer locked = Run.tool("protect", "{'userPassword': 'old'}", file);
    Answer relocked =
        Run.tool("protect", "{'password': 'old', 'userPassword': 'new'}", locked.bytes);
    Answer unlocked = Run.tool("unlock", "{'password': 'new'}", relocked.bytes);

    assertThat(data(open(locked, "old"), "Data")).isEqualTo(data);
    assertThat(data(open(relocked, "new"), "Data")).isEqualTo(data);
    assertThat(data(unlocked.document(), "Data")).isEqualTo(data);
    assertThat(relocked.warnings()).isEmpty();
  }

  @Test
  void everyRunHasItsOwnKeyAndEveryStreamItsOwnVector() throws IOException {
    Pdf twins = Pdf.of("a", 2).content(1, "q Q").content(2, "q Q");

    Answer one = Run.tool("protect", "{'userPassword': 'key'}", twins);
    Answer other = Run.tool("protect", "{'userPassword': 'key'}", twins);

    assertThat(open(one, "key").getEncryption().getSecurityHandler().getEncryptionKey())
        .isNotEqualTo(open(other, "key").getEncryption().getSecurityHandler().getEncryptionKey());
    assertThat(Stream.of(new String(one.bytes, ISO_8859_1).split(">>\nstream\n")).skip(1))
        .extracting(stream -> stream.substring(0, 16))
        .hasSize(2)
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource({
    "print, 3",
    "print-high-quality, 3 12",
    "modify, 4",
    "copy, 5",
    "annotate, 6",
    "fill-forms, 9",
    "assemble, 11"
  })
  void aPermissionAllowsItsOwnBitsAndScreenReaders(String permission, String bits)
      throws IOException {
    Answer locked =
        Run.tool(
            "protect", "{'userPassword': 'key', 'permissions': ['" + permission + "']}", PLAIN);

    AccessPermission access = open(locked, "key").getCurrentAccessPermission();
    assertThat(access.canExtractForAccessibility()).isTrue();
    assertThat(
            IntStream.of(3, 4, 5, 6, 9, 11, 12)
                .filter(bit -> (access.getPermissionBytes() >> (bit - 1) & 1) == 1)
                .mapToObj(Integer::toString))
        .containsExactly(bits.split(" "));
  }

  @Test
  void anOwnerPasswordAloneRestrictsAFileThatAnyoneOpens() throws IOException {
    Answer locked = Run.tool("protect", "{'ownerPassword': 'boss', 'permissions': []}", PLAIN);

    assertThat(open(locked, "").getCurrentAccessPermission().canPrint()).isFalse();
    assertThat(open(locked, "boss").getCurrentAccessPermission().canPrint()).isTrue();
    assertThat(locked.warnings()).isEmpty();
    assertThat(Run.tool("protect", "{'ownerPassword': 'boss'}", PLAIN).warnings())
        .containsExactly("nothing_changed");
  }

  @Test
  void onePasswordForBothIsRefusedOnlyWhereItWouldLiftRestrictions() throws IOException {
    String both = "{'userPassword': 'café', 'ownerPassword': 'cafe\u0301'";

    ToolException refusal =
        Run.refusal("protect", both + ", 'permissions': ['print']}", PLAIN.bytes());

    assertThat(refusal.param()).isEqualTo("ownerPassword");
    assertThat(text(open(Run.tool("protect", both + "}", PLAIN), "café"))).isEqualTo("a1");
  }

  @Test
  void aPasswordIsStoredInItsPlainFormWithAWarning() throws IOException {
    Answer locked = Run.tool("protect", "{'userPassword': 'ｋey\u00a0x²\u00ad'}", PLAIN);

    assertThat(text(open(locked, "key x2"))).isEqualTo("a1");
    assertThat(locked.warnings()).containsExactly("password_normalized");
  }

  @ParameterizedTest
  @CsvSource({
    "'', is required",
    "qqq\\t, does not allow",
    "qqq\\u200f, does not allow",
    "qqq\\ud800, does not allow",
    "\\u00ad, does not allow",
    "qqqשלום, directions",
    "שלום123, directions"
  })
  void aPasswordThatReadersRejectIsRefusedWithoutBeingRepeated(String password, String cause) {
    ToolException refusal =
        Run.refusal("protect", "{'userPassword': '" + password + "'}", PLAIN.bytes());

    assertThat(refusal.param()).isEqualTo("userPassword");
    assertThat(refusal.getMessage()).contains(cause).doesNotContain("qqq", "שלום");
  }

  @Test
  void aPasswordCountsToItsLastByteOrIsRefused() throws IOException {
    String longest = "я".repeat(63) + "a";

    Answer locked = Run.tool("protect", "{'userPassword': '" + longest + "'}", PLAIN);

    assertThat(text(open(locked, longest))).isEqualTo("a1");
    assertThatThrownBy(() -> open(locked, "я".repeat(63) + "b"))
        .isInstanceOf(InvalidPasswordException.class);
    assertThat(Run.refusal("protect", "{'userPassword': '" + longest + "a'}", PLAIN.bytes()))
        .hasMessageContaining("127 bytes");
  }

  @Test
  void claimsThatForbidEncryptionGoAndTheOthersStay() throws IOException {
    Pdf file =
        withXmp(
                "xmlns:pdfaid='http://www.aiim.org/pdfa/ns/id/' pdfaid:part='2' pdfaid:conformance='B'"
                    + " xmlns:pdfuaid='http://www.aiim.org/pdfua/ns/id/' pdfuaid:part='1'")
            .object(8, "<</GTS_PDFXVersion(PDF/X-3:2002)>>")
            .trailer("/Info 8 0 R");

    Answer locked = Run.tool("protect", "{'userPassword': 'key'}", file);

    PDDocument opened = open(locked, "key");
    assertThat(data(opened, "Metadata"))
        .asString(UTF_8)
        .contains("pdfuaid:part")
        .doesNotContain("pdfaid:part", "pdfaid:conformance");
    assertThat(opened.getDocumentInformation().getMetadataKeys()).doesNotContain("GTS_PDFXVersion");
    assertThat(locked.warnings()).containsExactly("conformance_dropped");
    assertThat(locked.result.warnings().get(0).message()).contains("PDF/A-2b and PDF/X");
  }

  @Test
  void theResultDeclaresAVersionThatHasItsEncryption() throws IOException {
    PDDocument opened = open(Run.tool("protect", "{'userPassword': 'key'}", PLAIN), "key");

    COSDictionary catalog = opened.getDocumentCatalog().getCOSObject();
    assertThat(opened.getVersion()).isEqualTo(1.7f);
    assertThat(catalog.getObjectFromPath("Extensions/ADBE/ExtensionLevel"))
        .isEqualTo(COSInteger.get(8));
  }

  @Test
  void aResultThatLostItsEndStillOpens() throws IOException {
    String file =
        new String(Run.tool("protect", "{'userPassword': 'key'}", PLAIN).bytes, ISO_8859_1);

    byte[] cut = Pdf.bytes(file.substring(0, file.indexOf("xref\n0 ")));

    assertThat(Run.tool("unlock", "{'password': 'key'}", cut).pages()).containsExactly("a1");
  }
}
