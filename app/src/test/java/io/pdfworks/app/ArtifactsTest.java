package io.pdfworks.app;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** What a tool makes beside its result, here the index of {@code bates}. */
class ArtifactsTest {
  private static final String BATES = "/v1/tools/bates";
  private static final String PREFIX = "{'prefix':'Marker'}";

  private final TestServer server = TestServer.SHARED;
  private final Client client = server.newOwner();

  @Test
  void aPipelineDrawsExaminesAndKeepsTheArtifactsOfEveryStep() throws IOException {
    String steps =
        """
        {'steps':[
          {'tool':'redact','options':{'regions':[{'page':1,'x':9,'y':9,'width':99,'height':99}]}},
          {'tool':'pdf-to-images','options':{'dpi':20}},
          {'tool':'images-to-pdf'},
          {'tool':'bates'}]}
        """;
    Form form = Form.of(Pdfs.of("a")).file("b.pdf", Pdfs.of("b", "c")).options(steps);

    Map<String, byte[]> entries =
        client
            .post("/v1/tools/pipeline", form.field("includeArtifacts", "true"))
            .expect(200)
            .entries();

    assertThat(entries.keySet()).filteredOn(name -> name.endsWith(".json")).hasSize(2);
    assertThat(new String(entries.get("000001-index.csv"), UTF_8)).contains("000001,000003,3");
  }

  @Test
  void anArtifactIsAnEncryptedDocumentThatGoesWithItsJob() throws IOException {
    String job = client.order("bates", List.of(client.upload(Pdfs.of("a"))), PREFIX).field("id");

    JsonNode artifacts = client.awaitState(job, "succeeded").json().path("artifacts");

    assertThat(artifacts.findValuesAsString("kind")).containsExactly("bates-index");
    String document = artifacts.path(0).path("documentId").asString();
    Answer index = client.content(document).expect(200);
    Path blob = server.blobOf(document);
    assertThat(index.header("Content-Type")).startsWith("text/csv");
    assertThat(index.text()).contains("Marker000001");
    assertThat(Files.readString(blob, ISO_8859_1)).doesNotContain("Marker");
    server.newOwner().content(document).expectError(404, "not_found");

    client.call("DELETE", "/v1/jobs/" + job).expect(204);

    client.content(document).expectError(404, "not_found");
    assertThat(blob).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void includeArtifactsGivesOneFlatZipAndKeepsNothing(int files) throws IOException {
    List<String> before = server.blobs();
    Form form = new Form().options(PREFIX).field("includeArtifacts", "true");
    IntStream.range(0, files).forEach(i -> form.file(i + ".pdf", Pdfs.of("a")));

    SequencedMap<String, byte[]> entries = client.post(BATES, form).expect(200).entries();

    Map.Entry<String, byte[]> index = entries.pollLastEntry();
    assertThat(index.getKey()).endsWith(".csv");
    assertThat(new String(index.getValue(), UTF_8)).contains("Marker00000" + files);
    assertThat(entries.values())
        .hasSize(files)
        .allSatisfy(pdf -> assertThat(Pdfs.labels(pdf)).hasSize(1));
    assertThat(before).containsAll(server.blobs());
  }

  @Test
  void anArtifactThatWasNotAskedForIsNotKeptEither() {
    List<String> before = server.blobs();

    Answer answer = client.post(BATES, Form.of(Pdfs.of("a"))).expect(200);

    assertThat(answer.header("Content-Type")).isEqualTo("application/pdf");
    assertThat(before).containsAll(server.blobs());
  }
}
