package io.pdfworks.jobs.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.jobs.Jobs;
import io.pdfworks.jobs.state.JobEvent;
import io.pdfworks.jobs.state.JobEventRepository;
import io.pdfworks.jobs.state.JobWatch;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.IdKind;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.UUID;
import org.springframework.http.MediaType;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.json.JsonMapper;

/** Streams a job's journal as server-sent events. A waiting stream costs one thread. */
@RestController
@Tag(name = "Jobs")
class JobEventsController {
  /** Shorter than the idle time-out of the usual proxies. */
  private static final Duration KEEP_ALIVE = Duration.ofSeconds(15);

  private final Jobs jobs;
  private final JobEventRepository journal;
  private final JobWatch watch;
  private final JsonMapper json;

  JobEventsController(Jobs jobs, JobEventRepository journal, JobWatch watch, JsonMapper json) {
    this.jobs = jobs;
    this.journal = journal;
    this.watch = watch;
    this.json = json;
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
    boolean ended = jobs.get(caller.ownerId(), jobId).state().isFinal();
    if (ended && journal.findAfter(jobId, lastSeen).isEmpty()) {
      response.setStatus(
          HttpServletResponse.SC_NO_CONTENT); // tells an EventSource not to come back
      return;
    }
    response.setContentType(MediaType.TEXT_EVENT_STREAM_VALUE);
    response.setHeader("X-Accel-Buffering", "no");
    response.flushBuffer();
    stream(jobId, lastSeen, response.getOutputStream());
  }

  private void stream(UUID jobId, int lastSeen, OutputStream out) throws IOException {
    int read =
        0; // from the start, so that the end is noticed whatever the client claims to have seen
    long lastWrite = System.nanoTime();
    try (JobWatch.Watcher watcher = watch.watch(jobId)) {
      do {
        for (JobEvent event : journal.findAfter(jobId, read)) {
          read = event.view().sequence();
          if (read > lastSeen) {
            send(out, frame(event.view()));
          }
          if (event.type().isFinal()) {
            return;
          }
        }
        if (System.nanoTime() - lastWrite > KEEP_ALIVE.toNanos()) {
          send(out, ":\n\n");
          lastWrite = System.nanoTime();
        }
      } while (watcher.awaitChange());
    }
  }

  private String frame(JobEvent.View event) {
    return "id: %d\nevent: %s\ndata: %s\n\n"
        .formatted(event.sequence(), event.type().wireName(), json.writeValueAsString(event));
  }

  private static void send(OutputStream out, String text) throws IOException {
    out.write(text.getBytes(UTF_8));
    out.flush();
  }
}
