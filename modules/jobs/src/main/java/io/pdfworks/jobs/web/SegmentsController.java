package io.pdfworks.jobs.web;

import io.pdfworks.accounts.AuditLog;
import io.pdfworks.documents.Content;
import io.pdfworks.documents.Contents;
import io.pdfworks.jobs.JobView;
import io.pdfworks.jobs.Jobs;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.IdKind;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/** Segments are a job's output document, so they are encrypted and shredded as any other is. */
@RestController
@Tag(name = "Jobs")
class SegmentsController {
  private static final String TOOL = "segment";

  private final Jobs jobs;
  private final Contents contents;
  private final AuditLog audit;

  SegmentsController(Jobs jobs, Contents contents, AuditLog audit) {
    this.audit = audit;
    this.jobs = jobs;
    this.contents = contents;
  }

  @Operation(summary = "Get a job's segments", description = "Of a segment job that has succeeded.")
  @GetMapping({"/v1/jobs/{id}/segments", "/internal/jobs/{id}/segments"})
  void getSegments(
      @AuthenticationPrincipal Caller caller, @PathVariable String id, HttpServletResponse response)
      throws IOException {
    JobView job = jobs.get(caller.ownerId(), IdKind.JOB.require(id));
    String output = job.outputDocumentId();
    if (!job.tool().equals(TOOL) || output == null) {
      throw new ApiException(ErrorCode.INVALID_STATE, whyNone(job));
    }
    try (Content segments = contents.open(caller.ownerId(), IdKind.DOCUMENT.require(output))) {
      audit.record(caller, "document.downloaded", segments.describe());
      segments.sendTo(response);
    }
  }

  private static String whyNone(JobView job) {
    if (!job.tool().equals(TOOL)) {
      return "Only a segment job has segments, and this one's tool is %s. Download its outputDocumentId."
          .formatted(job.tool());
    }
    return job.state().isFinal()
        ? "The job ended without segments (%s). Submit a new one.".formatted(job.state().wireName())
        : "The job has not ended yet. Follow its events, and ask again once it has succeeded.";
  }
}
