package io.pdfworks.jobs.web;

import io.pdfworks.documents.Content;
import io.pdfworks.documents.Contents;
import io.pdfworks.engine.Warning;
import io.pdfworks.jobs.JobView;
import io.pdfworks.jobs.JobWaiting;
import io.pdfworks.jobs.Jobs;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Problem;
import io.pdfworks.platform.Settings;
import jakarta.servlet.http.HttpServletResponse;
import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Answers a one-call request with its result, its error or, if it takes too long, its job. */
@Component
class OneCallAnswers {
  static final String WARNINGS_HEADER = "PDFWorks-Warnings";

  /** What a request became, and all that a replay needs of it. */
  record Call(UUID job, boolean waits, boolean zipped) {}

  private final Jobs jobs;
  private final JobWaiting waiting;
  private final Contents contents;
  private final JsonMapper json;
  private final Duration patience;

  OneCallAnswers(
      Jobs jobs, JobWaiting waiting, Contents contents, JsonMapper json, Settings settings) {
    this.jobs = jobs;
    this.waiting = waiting;
    this.contents = contents;
    this.json = json;
    this.patience = settings.work().answerWait();
  }

  /**
   * @param keeps whether the job stays, for a replay
   */
  void send(UUID owner, Call call, boolean keeps, HttpServletResponse response) throws IOException {
    try {
      if (call.waits()) {
        awaitAndSend(owner, call.job(), call.zipped(), keeps, response);
      } else {
        response.setHeader("Preference-Applied", "respond-async");
        sendJob(jobs.get(owner, call.job()), response);
      }
    } catch (ApiException refusal) {
      throw refusal.problem().code() == ErrorCode.NOT_FOUND
          ? new ApiException(
              ErrorCode.DOCUMENT_EXPIRED,
              "This request’s result has been deleted. Send it again, with another Idempotency-Key if it had one.")
          : refusal;
    }
  }

  private void sendJob(JobView job, HttpServletResponse response) throws IOException {
    response.setStatus(HttpServletResponse.SC_ACCEPTED);
    response.setHeader(HttpHeaders.LOCATION, "/v1/jobs/" + job.id());
    response.setContentType(MediaType.APPLICATION_JSON_VALUE);
    response.getOutputStream().write(json.writeValueAsBytes(job));
  }

  /**
   * Unless it is kept, whatever ended in time is shredded before the first byte of the answer
   * leaves.
   */
  private void awaitAndSend(
      UUID owner, UUID jobId, boolean zipped, boolean keeps, HttpServletResponse response)
      throws IOException {
    Runnable shred = keeps ? () -> {} : () -> jobs.delete(owner, jobId);
    JobView job = waiting.awaitEnd(owner, jobId, patience);
    if (!job.state().isFinal()) {
      sendJob(job, response);
      return;
    }
    if (job.outputDocumentId() == null) {
      shred.run();
      throw new ApiException(problemOf(job));
    }
    List<Content> artifacts = new ArrayList<>();
    try (Content result = open(owner, job.outputDocumentId())) {
      for (JobView.Artifact artifact : job.artifacts()) {
        if (zipped && artifact.documentId() != null) {
          artifacts.add(open(owner, artifact.documentId()));
        }
      }
      shred.run();
      if (!job.warnings().isEmpty()) {
        response.setHeader(
            WARNINGS_HEADER,
            job.warnings().stream()
                .map(Warning::code)
                .distinct()
                .collect(Collectors.joining(", ")));
      }
      if (zipped) {
        result.sendZippedTo(response, artifacts);
      } else {
        result.sendTo(response);
      }
    } finally {
      IOUtils.close(artifacts.toArray(Closeable[]::new));
    }
  }

  private Content open(UUID owner, String documentId) throws IOException {
    return contents.open(owner, IdKind.DOCUMENT.require(documentId));
  }

  private static Problem problemOf(JobView job) {
    return job.error() == null
        ? new Problem(
            ErrorCode.INVALID_STATE,
            "The job was canceled before it ended. Send the request again.")
        : job.error().problem();
  }
}
