package io.pdfworks.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.SequencedMap;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class RedactionTest {
  private static final String REDACT = "/v1/tools/redact";
  private static final String MARKS =
      "{'terms':['Zebulon'],'regions':[{'page':1,'x':5,'y':35,'width':20,'height':10}]}";
  private static final byte[] LETTER = Drawn.lettered("Dear Zebulon");

  private final TestServer server = TestServer.SHARED;
  private final Client client = server.newOwner();

  @Test
  void aJobGivesTheReportAsAPdfAndAsJson() throws Exception {
    String id = client.order("redact", List.of(client.upload(LETTER)), MARKS).field("id");

    Answer job = client.awaitState(id, "succeeded");

    JsonNode artifacts = job.json().path("artifacts");
    assertThat(artifacts.findValuesAsString("kind"))
        .containsExactly("redaction_report", "redaction_report_json");
    List<Answer> reports =
        artifacts.findValuesAsString("documentId").stream().map(client::content).toList();
    assertThat(reports.getFirst().header("Content-Type")).isEqualTo("application/pdf");
    assertThat(reports.getLast().header("Content-Type")).startsWith("application/json");
    expectReported(
        client.content(job.field("outputDocumentId")).bytes(),
        reports.getFirst().bytes(),
        reports.getLast().bytes());
  }

  @Test
  void includeArtifactsGivesTheFileAndBothReports() throws Exception {
    Form form = Form.of(LETTER).options(MARKS).field("includeArtifacts", "true");

    SequencedMap<String, byte[]> zip = client.post(REDACT, form).expect(200).entries();

    assertThat(zip.keySet())
        .containsExactly(
            "input-redacted.pdf", "input-redacted-report.pdf", "input-redacted-report.json");
    List<byte[]> files = List.copyOf(zip.values());
    expectReported(files.get(0), files.get(1), files.get(2));
  }

  @Test
  void aTermThatIsNotThereIsRefusedAndNothingIsKept() {
    List<String> before = server.blobs();

    Answer answer = client.post(REDACT, Form.of(LETTER).options("{'terms':['Habakkuk']}"));

    answer.expectError(422, "no_matches");
    assertThat(answer.text()).doesNotContain("Habakkuk");
    assertThat(before).containsAll(server.blobs());
  }

  @Test
  void anImageThatCannotBeDecodedIsRefusedByItsPage() {
    byte[] scan = Drawn.pageWithImage("/Filter/DCTDecode", new byte[40]);
    String region = "{'regions':[{'page':1,'x':5,'y':5,'width':20,'height':20}]}";

    JsonNode error =
        client.post(REDACT, Form.of(scan).options(region)).expectError(422, "corrupt_file");

    assertThat(error.path("param").asString()).isEqualTo("removeUnreadableImages");
    assertThat(error.path("message").asString()).containsIgnoringCase("page 1");
  }

  @Test
  void aRefusedJobHasNoOutputAndNoReport() {
    String region = "{'regions':[{'page':2,'x':5,'y':5,'width':20,'height':20}]}";
    String id = client.order("redact", List.of(client.upload(LETTER)), region).field("id");

    JsonNode job = client.awaitState(id, "failed").json();

    assertThat(job.at("/error/code").asString()).isEqualTo("page_out_of_range");
    assertThat(job.path("outputDocumentId").isNull()).isTrue();
    assertThat(job.path("artifacts")).isEmpty();
  }

  private static void expectReported(byte[] redacted, byte[] pdf, byte[] json) throws Exception {
    JsonNode report = JsonMapper.shared().readTree(json);
    assertThat(textOf(redacted).strip()).isEqualTo("Dear");
    assertThat(report.path("verdict").asString()).isEqualTo("pass");
    assertThat(report.at("/input/sha256").asString()).isEqualTo(sha256(LETTER));
    assertThat(report.at("/output/sha256").asString()).isEqualTo(sha256(redacted));
    assertThat(report.at("/secondOpinion/pagesRead").asInt()).isOne();
    assertThat(report.at("/secondOpinion/boxesDrawn").asInt()).isPositive();
    assertThat(textOf(pdf).replaceAll("\\s", "")).contains(sha256(redacted));
    assertThat(textOf(pdf) + report).doesNotContainIgnoringCase("Zebulon");
  }

  private static String textOf(byte[] pdf) throws IOException {
    try (PDDocument document = Loader.loadPDF(pdf)) {
      return new PDFTextStripper().getText(document);
    }
  }

  private static String sha256(byte[] file) throws NoSuchAlgorithmException {
    return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(file));
  }
}
