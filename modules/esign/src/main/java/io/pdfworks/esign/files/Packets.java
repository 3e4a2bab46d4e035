package io.pdfworks.esign.files;

import io.pdfworks.documents.DocumentView;
import io.pdfworks.documents.Documents;
import io.pdfworks.documents.Draft;
import io.pdfworks.engine.FileType;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.Warning;
import io.pdfworks.engine.paperwork.Blank;
import io.pdfworks.engine.paperwork.Paperwork;
import io.pdfworks.engine.paperwork.Survey;
import io.pdfworks.esign.model.Packet;
import io.pdfworks.jobs.JobOrder;
import io.pdfworks.jobs.JobView;
import io.pdfworks.jobs.JobWaiting;
import io.pdfworks.jobs.Jobs;
import io.pdfworks.jobs.Lane;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Problem;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/**
 * Makes the one PDF that signers see out of what a sender uploaded. Call it outside a transaction.
 */
@Component
public class Packets {
  private static final int MOST_DOCUMENTS = 50;
  private static final int MOST_PAGES = 2000;
  private static final Duration LONGEST_CONVERSION = Duration.ofMinutes(2);

  public record Prepared(Packet packet, List<Blank> tags, List<Blank> formFields) {}

  private final Workshop workshop;
  private final Documents documents;
  private final Jobs jobs;
  private final JobWaiting waiting;

  Packets(Workshop workshop, Documents documents, Jobs jobs, JobWaiting waiting) {
    this.workshop = workshop;
    this.documents = documents;
    this.jobs = jobs;
    this.waiting = waiting;
  }

  public Prepared prepare(
      Caller caller, List<String> documentIds, String password, String requestId) {
    if (documentIds.isEmpty() || documentIds.size() > MOST_DOCUMENTS) {
      throw ApiException.invalid(
          "documentIds", "Give 1 to " + MOST_DOCUMENTS + " ids from POST /v1/documents.");
    }
    List<DocumentView> uploads =
        documentIds.stream()
            .map(id -> documents.get(caller.ownerId(), IdKind.DOCUMENT.require(String.valueOf(id))))
            .toList();
    List<Warning> warnings = new ArrayList<>();
    List<UUID> pdfs =
        uploads.stream()
            .map(upload -> asPdf(caller, upload, password, requestId, warnings))
            .toList();
    return workshop.run(bench -> {
      Paperwork paperwork = bench.paperwork();
      List<Source> files = bench.open(caller.ownerId(), pdfs);
      List<Packet.Part> parts = new ArrayList<>();
      for (DocumentView upload : uploads) {
        parts.add(
            new Packet.Part(
                IdKind.DOCUMENT.require(upload.id()),
                upload.filename(),
                upload.sha256(),
                paperwork.pageCount(files.get(parts.size()), password)));
      }
      if (parts.stream().mapToInt(Packet.Part::pageCount).sum() > MOST_PAGES) {
        throw new ApiException(
            ErrorCode.LIMIT_EXCEEDED,
            "documentIds",
            "The documents have more than "
                + MOST_PAGES
                + " pages, which is the limit for an envelope.");
      }
      String name = files.getFirst().name();
      Draft joined =
          files.size() == 1
              ? null
              : bench.make(
                  caller.ownerId(), name, sink -> paperwork.join(files, password, sink).warnings());
      Source whole = joined == null ? files.getFirst() : bench.open(joined);
      Survey survey = paperwork.survey(whole, password);
      Draft made =
          survey.isPlain()
              ? joined
              : bench.make(
                  caller.ownerId(),
                  name,
                  sink -> paperwork.settle(whole, password, survey, sink).warnings());
      UUID file =
          made == null ? pdfs.getFirst() : documents.keepResult(caller.ownerId(), null, made);
      warnings.addAll(bench.warnings());
      return new Prepared(
          new Packet(
              parts,
              file,
              documents.get(caller.ownerId(), file).sha256(),
              survey.sheets(),
              warnings),
          survey.tags(),
          survey.formFields());
    });
  }

  /** Anything else goes through a job, and so through the sandbox. */
  private UUID asPdf(
      Caller caller,
      DocumentView upload,
      String password,
      String requestId,
      List<Warning> warnings) {
    UUID id = IdKind.DOCUMENT.require(upload.id());
    // A PDF's header may lie too far in to have been seen at upload.
    if (upload.mimeType().equals(FileType.PDF.mediaType())
        || (upload.mimeType().equals(FileType.UNKNOWN.mediaType())
            && upload.filename().toLowerCase(Locale.ROOT).endsWith(".pdf"))) {
      return id;
    }
    boolean isPicture = upload.mimeType().startsWith("image/");
    String options = JsonMapper.shared().writeValueAsString(Map.of("password", password));
    UUID job =
        IdKind.JOB.require(
            jobs.submit(
                    caller,
                    new JobOrder(
                        isPicture ? "images-to-pdf" : "office-to-pdf",
                        options,
                        null,
                        Lane.PRIORITY,
                        requestId),
                    List.of(id))
                .id());
    JobView ended = waiting.awaitEnd(caller.ownerId(), job, LONGEST_CONVERSION);
    if (ended.outputDocumentId() == null) {
      throw new ApiException(
          ended.error() != null
              ? ended.error().problem()
              : new Problem(
                  ErrorCode.UNAVAILABLE,
                  "\"%s\" is still being converted, as %s. Give that job's result instead."
                      .formatted(upload.filename(), ended.id())));
    }
    warnings.addAll(ended.warnings());
    return IdKind.DOCUMENT.require(ended.outputDocumentId());
  }
}
