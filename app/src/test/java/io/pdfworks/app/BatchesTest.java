package io.pdfworks.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts;
import org.apache.pdfbox.pdmodel.graphics.image.JPEGFactory;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class BatchesTest {
  private static final TestServer SERVER = TestServer.SHARED;
  private static final String SENTENCE = "The Falcon contract was signed in May";

  private final Client client = SERVER.newOwner();

  @Test
  void someItemsFailAndTheRestAreZippedAndBilled() throws IOException {
    List<String> documents =
        List.of(
            client.upload(Pdfs.of("a1", "a2")),
            client.upload(Pdfs.of("b1")),
            client.upload(Pdfs.of("c1", "c2")));

    String id = client.batch("extract-pages", documents, "{'pages':'2'}").expect(202).field("id");

    assertThat(client.awaitBatch(id).field("state")).isEqualTo("completed");
    assertThat(states(id)).containsExactly("succeeded", "failed", "succeeded");
    assertThat(items(id).get(1).at("/error/code").asString()).isEqualTo("page_out_of_range");
    Answer archive = client.get("/v1/batches/" + id + "/archive").expect(200);
    assertThat(archive.entries().values()).flatMap(Pdfs::labels).containsExactly("a2", "c2");
    assertThat(archive.header("PDFWorks-Warnings")).contains("file_skipped");
    assertThat(client.get("/v1/usage").field("tasksUsed")).isEqualTo("2");

    String kept = items(id).getFirst().path("outputDocumentId").asString();
    client.post("/v1/batches/" + id + "/retry", "{}").expect(200);
    client.awaitBatch(id);
    assertThat(events(id, 0))
        .filteredOn(type -> type.startsWith("item."))
        .containsExactlyInAnyOrder(
            "item.succeeded", "item.succeeded", "item.failed", "item.failed");
    assertThat(events(id, 4)).containsExactly("retried", "item.failed", "completed");
    assertThat(items(id).getFirst().path("outputDocumentId").asString()).isEqualTo(kept);

    client.call("DELETE", "/v1/batches/" + id).expect(204);
    Stream.of(kept, documents.getFirst())
        .forEach(gone -> assertThat(client.content(gone).status()).isIn(404, 410));
  }

  @Test
  void whatWasCanceledCanBeRetried() throws Exception {
    String id;
    try (var _ = SERVER.pauseWorkers()) {
      id =
          client
              .batch("repair", Collections.nCopies(12, client.upload(Pdfs.of("one"))), "{}")
              .field("id");
      client.get("/v1/batches/" + id + "/archive").expectError(409, "invalid_state");
      assertThat(client.post("/v1/batches/" + id + "/cancel", "{}").field("state"))
          .isEqualTo("canceled");
      assertThat(states(id)).containsOnly("canceled");
      assertThat(client.get("/v1/usage").field("tasksUsed")).isEqualTo("0");
    }

    client.post("/v1/batches/" + id + "/retry", "{}").expect(200);

    client.awaitBatch(id);
    assertThat(states(id)).hasSize(12).containsOnly("succeeded");
  }

  @Test
  void itemsCanHaveSeveralFilesAndTheirOwnPasswords() throws IOException {
    String locked = client.upload(Pdfs.locked("sesame", "two"));

    String id =
        client
            .post(
                "/v1/batches",
                "{'tool':'merge','items':[{'documentIds':['%s','%s'],'passwords':['','sesame']}]}"
                    .formatted(client.upload(Pdfs.of("one")), locked))
            .expect(202)
            .field("id");

    client.awaitBatch(id);
    assertThat(client.get("/v1/batches/" + id + "/archive").entries().values())
        .flatMap(Pdfs::labels)
        .containsExactly("one", "two");
  }

  @Test
  void aBatchThatCannotRunIsRefusedWhole() {
    String document = client.upload(Pdfs.of("one"));

    client
        .batch("repair", Collections.nCopies(1001, document), "{}")
        .expectError(422, "limit_exceeded");
    client.batch("rotate", List.of(document), "{'degrees':45}").expectError(400, "invalid_option");
    client
        .batch("repair", List.of(document, SERVER.newOwner().upload(Pdfs.of("theirs"))), "{}")
        .expectError(404, "not_found");

    assertThat(client.all("/v1/batches?limit=9")).isEmpty();
  }

  @Test
  void aLargeBatchLetsAnotherOwnersJobPass() throws Exception {
    Client other = SERVER.newOwner();
    String id;
    String job;
    try (var _ = SERVER.pauseWorkers()) {
      id =
          client
              .batch("repair", Collections.nCopies(1000, client.upload(Pdfs.of("one"))), "{}")
              .expect(202)
              .field("id");
      await()
          .atMost(Client.PATIENCE)
          .until(() -> client.get("/v1/batches/" + id).json().at("/counts/queued").asInt() < 1000);
      job = other.rotate(other.upload(Pdfs.of("one")));
    }

    other.awaitState(job, "succeeded");

    client.post("/v1/batches/" + id + "/cancel", "{}").expect(200);
    assertThat(
            SERVER
                .sql(
                    "select count(*) from jobs where batch_id = ? and started_at < (select started_at from jobs where id = ?)",
                    id,
                    job)
                .query(Integer.class)
                .single())
        .isLessThan(10);
  }

  @Test
  void exhibitsAndScansAreReadRedactedAndNumberedWithoutAGapOrARepeat() throws IOException {
    List<String> documents = new ArrayList<>();
    List<String> expected = new ArrayList<>();
    for (int exhibit = 1; exhibit <= 180; exhibit++) {
      int pages = exhibit % 30 == 0 ? 1 : 1 + exhibit % 3;
      documents.add(client.upload(exhibit(exhibit % 30 == 0, pages)));
      IntStream.range(0, pages)
          .forEach(_ -> expected.add("EX-%06d".formatted(expected.size() + 1)));
    }
    documents.add(90, client.upload(Pdfs.locked("unknown", "locked")));

    String id =
        client
            .batch(
                "pipeline",
                documents,
                "{'steps':[{'tool':'ocr'},{'tool':'redact','options':{'terms':['Falcon']}},{'tool':'bates','options':{'prefix':'EX-'}}]}")
            .expect(202)
            .field("id");

    assertThat(client.awaitBatch(id).json().at("/counts/succeeded").asInt())
        .as(() ->
            items(id).stream()
                .flatMap(item -> item.findValuesAsString("message").stream())
                .distinct()
                .toList()
                .toString())
        .isEqualTo(180);
    List<String> stamped = new ArrayList<>();
    for (byte[] file : client.get("/v1/batches/" + id + "/archive").entries().values()) {
      try (PDDocument pdf = Loader.loadPDF(file)) {
        String text = new PDFTextStripper().getText(pdf);
        assertThat(text).contains("signed").doesNotContain("Falcon");
        Pattern.compile("EX-\\d+")
            .matcher(text)
            .results()
            .forEach(number -> stamped.add(number.group()));
      }
    }
    assertThat(stamped).isEqualTo(expected);
    assertThat(
            new String(
                client
                    .get("/v1/batches/" + id + "/archive?includeArtifacts=true")
                    .entries()
                    .get("bates-index.csv"),
                UTF_8))
        .hasLineCount(181)
        .contains(expected.getLast());
  }

  private static byte[] exhibit(boolean isScan, int pages) throws IOException {
    try (var pdf = new PDDocument()) {
      for (int at = 0; at < pages; at++) {
        pdf.addPage(new PDPage(PDRectangle.A6));
        try (var content = new PDPageContentStream(pdf, pdf.getPage(at))) {
          if (isScan) {
            content.drawImage(
                JPEGFactory.createFromImage(pdf, picturedPage()),
                0,
                0,
                PDRectangle.A6.getWidth(),
                PDRectangle.A6.getHeight());
          } else {
            content.beginText();
            content.setFont(new PDType1Font(Standard14Fonts.FontName.HELVETICA), 14);
            content.newLineAtOffset(30, 300);
            content.showText(SENTENCE);
            content.endText();
          }
        }
      }
      var bytes = new ByteArrayOutputStream();
      pdf.save(bytes);
      return bytes.toByteArray();
    }
  }

  private static BufferedImage picturedPage() {
    var image = new BufferedImage(894, 1260, BufferedImage.TYPE_BYTE_GRAY);
    Graphics2D pen = image.createGraphics();
    pen.fillRect(0, 0, image.getWidth(), image.getHeight());
    pen.setColor(Color.BLACK);
    pen.setFont(new Font("Liberation Serif", Font.PLAIN, 42));
    pen.drawString(SENTENCE, 90, 360);
    return image;
  }

  private List<JsonNode> items(String id) {
    return client.all("/v1/batches/" + id + "/items?limit=2");
  }

  private List<String> states(String id) {
    return items(id).stream().map(item -> item.path("state").asString()).toList();
  }

  private List<String> events(String id, int lastSeen) {
    return client
        .get("/v1/batches/" + id + "/events", "Last-Event-ID", String.valueOf(lastSeen))
        .text()
        .lines()
        .filter(line -> line.startsWith("event: "))
        .map(line -> line.substring("event: ".length()))
        .toList();
  }
}
