package io.pdfworks.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;

/**
 * A kind of job for a drill.
 *
 * @param pages of its result; 0 if it has to be refused
 */
record Chore(
    String tool, String options, String filename, Supplier<byte[]> input, int copies, int pages) {
  /** Is in every file's name, content and options, and must reach no log. */
  static final String MARKER = "zqprivate";

  private static final byte[] BOOK = Pdfs.repeating(MARKER, 1000);
  private static final String PDF = MARKER + ".pdf";

  /** Long enough to be caught running. */
  static final Chore LONG = new Chore("merge", "{}", PDF, () -> BOOK, 40, 40_000);

  static final List<Chore> OF_THE_ENGINE =
      List.of(
          new Chore("rotate", "{'degrees':90}", PDF, () -> Pdfs.repeating(MARKER, 3), 1, 3),
          new Chore("merge", "{}", PDF, () -> Pdfs.repeating(MARKER, 50), 4, 200),
          new Chore("compress", "{}", PDF, () -> Pdfs.repeating(MARKER, 20), 1, 20),
          new Chore(
              "unlock", "{'password':'" + MARKER + "'}", PDF, () -> Pdfs.locked(MARKER, "a"), 1, 1),
          new Chore("repair", "{}", PDF, () -> ("%PDF-1.7 " + MARKER).getBytes(UTF_8), 1, 0));

  private static final List<Chore> OF_THE_CONVERTERS =
      List.of(
          new Chore(
              "html-to-pdf",
              "{}",
              MARKER + ".html",
              () -> ("<!doctype html><h1>" + MARKER).getBytes(UTF_8),
              1,
              1),
          new Chore("office-to-pdf", "{}", MARKER + ".txt", () -> MARKER.getBytes(UTF_8), 1, 1),
          new Chore("ocr", "{}", MARKER + ".png", () -> Drawn.png(Color.WHITE), 1, 1));

  /** Three in 23 need a sandbox. */
  static final List<Chore> MIXED =
      Stream.concat(Collections.nCopies(4, OF_THE_ENGINE).stream(), Stream.of(OF_THE_CONVERTERS))
          .flatMap(List::stream)
          .toList();

  Form upload() {
    return new Form().file(filename, input.get());
  }

  String order(String document) {
    return "{'tool':'%s','documentIds':['%s'],'options':%s}"
        .formatted(tool, String.join("','", Collections.nCopies(copies, document)), options);
  }

  /** Gives the job's id. */
  String submit(Client client, String... headers) {
    String document = client.post("/v1/documents", upload()).expect(201).field("id");
    return client.post("/v1/jobs", order(document), headers).expect(202).field("id");
  }

  void expectDone(Client client, String id) throws IOException {
    Answer job = client.awaitState(id, pages == 0 ? "failed" : "succeeded");
    if (pages == 0) {
      assertThat(job.json().at("/error/code").asString()).isEqualTo("corrupt_file");
      return;
    }
    try (PDDocument result =
        Loader.loadPDF(client.content(job.field("outputDocumentId")).expect(200).bytes())) {
      assertThat(result.getNumberOfPages()).as(tool).isEqualTo(pages);
    }
  }
}
