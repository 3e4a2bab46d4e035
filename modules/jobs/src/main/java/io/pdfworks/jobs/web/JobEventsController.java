package io.pdfworks.jobs.web;

import io.pdfworks.jobs.Jobs;
import io.pdfworks.jobs.state.JobEvent;
import io.pdfworks.jobs.state.JobEventRepository;
import io.pdfworks.jobs.state.JobRepository;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.IdKind;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.UUID;
import org.springframework.http.MediaType;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Jobs")
class JobEventsController {
  private final Jobs jobs;
  private final JobRepository rows;
  private final JobEventRepository journal;
  private final EventStreams streams;

  JobEventsController(
      Jobs jobs, JobRepository rows, JobEventRepository journal, EventStreams streams) {
    this.jobs = jobs;
    this.rows = rows;
    this.journal = journal;
    this.streams = streams;
  }

  @Operation(
      summary = "Follow a job",
      description = "Every event from the first, or from Last-Event-ID, to the final one.")
  @ApiResponse(
      responseCode = "200",
      description = "Server-sent events.",
      content =
          @Content(
              mediaType = MediaType.TEXT_EVENT_STREAM_VALUE,
              schema = @Schema(implementation = JobEvent.View.class)))
  @GetMapping({"/v1/jobs/{id}/events", "/internal/jobs/{id}/events"})
  void followJob(
      @AuthenticationPrincipal Caller caller,
      @PathVariable String id,
      @RequestHeader(name = "Last-Event-ID", defaultValue = "0") int lastSeen,
      HttpServletResponse response)
      throws IOException {
    UUID jobId = IdKind.JOB.require(id);
    jobs.get(caller.ownerId(), jobId);
    streams.send(
        jobId,
        lastSeen,
        () -> !rows.existsByIdAndFinishedAtIsNull(jobId),
        seen ->
            journal.findAfter(jobId, seen).stream()
                .map(JobEvent::view)
                .map(event ->
                    new EventStreams.Event(event.sequence(), event.type().wireName(), event))
                .toList(),
        response);
  }
}
