package io.pdfworks.jobs.web;

import io.pdfworks.accounts.AuditLog;
import io.pdfworks.jobs.JobOrder;
import io.pdfworks.jobs.JobView;
import io.pdfworks.jobs.Jobs;
import io.pdfworks.jobs.Lane;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.OptionsLimit;
import io.pdfworks.platform.Page;
import io.pdfworks.platform.Receipts;
import io.pdfworks.platform.RequestId;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping({"/v1/jobs", "/internal/jobs"})
@Tag(name = "Jobs")
class JobsController {

  private final Jobs jobs;
  private final AuditLog audit;

  private final Receipts receipts;

  JobsController(Jobs jobs, AuditLog audit, Receipts receipts) {
    this.receipts = receipts;
    this.audit = audit;
    this.jobs = jobs;
  }

  @Operation(summary = "Run a tool on uploaded documents")
  @PostMapping(
      consumes = MediaType.APPLICATION_JSON_VALUE,
      produces = MediaType.APPLICATION_JSON_VALUE)
  @ResponseStatus(HttpStatus.ACCEPTED)
  JobView createJob(
      @AuthenticationPrincipal Caller caller,
      @RequestBody @OptionsLimit.OfAnyTool JobRequest body,
      HttpServletRequest request,
      HttpServletResponse response) {
    Lane lane = caller.keyId() == null ? Lane.PRIORITY : Lane.STANDARD; // a person is waiting
    JobOrder order = body.order(lane, RequestId.of(request));
    String callback = body.callbackUrl();
    if (callback != null && caller.keyId() == null) {
      throw ApiException.invalid("callbackUrl", "Only a key can ask for a callback.");
    }
    JobView job =
        receipts.answering(
            202,
            () ->
                callback == null
                    ? jobs.submit(caller, order, body.inputs())
                    : jobs.submitWithCallback(
                        caller, order, body.inputs(), callback, body.callbackSecret()));
    response.setHeader(HttpHeaders.LOCATION, request.getServletPath() + "/" + job.id());
    return job;
  }

  @Operation(summary = "List jobs, newest first")
  @GetMapping
  Page<JobView> listJobs(
      @AuthenticationPrincipal Caller caller,
      @RequestParam(defaultValue = "20") int limit,
      @RequestParam(required = false) @Nullable String cursor) {
    return jobs.list(caller.ownerId(), cursor, Page.requireLimit(limit));
  }

  @Operation(summary = "Describe a job")
  @GetMapping("/{id}")
  JobView getJob(@AuthenticationPrincipal Caller caller, @PathVariable String id) {
    return jobs.get(caller.ownerId(), IdKind.JOB.require(id));
  }

  @Operation(summary = "Cancel a job that has not ended")
  @PostMapping("/{id}/cancel")
  JobView cancelJob(@AuthenticationPrincipal Caller caller, @PathVariable String id) {
    return jobs.cancel(caller.ownerId(), IdKind.JOB.require(id));
  }

  @Operation(
      summary = "Delete a job",
      description =
          "Cancels it if it is live. Shreds its outputs, and the inputs that no other live job uses.")
  @DeleteMapping("/{id}")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void deleteJob(@AuthenticationPrincipal Caller caller, @PathVariable String id) {
    jobs.delete(caller.ownerId(), IdKind.JOB.require(id));
    audit.record(caller, "job.deleted", id);
  }
}
