package io.pdfworks.jobs.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.jobs.state.JobWatch;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Streams a journal as server-sent events. A waiting stream costs one thread. */
@Component
class EventStreams {
  /** Shorter than the idle time-out of the usual proxies. */
  private static final Duration KEEP_ALIVE = Duration.ofSeconds(15);

  record Event(int sequence, String name, Object data) {}

  private final JobWatch watch;
  private final JsonMapper json;

  EventStreams(JobWatch watch, JsonMapper json) {
    this.watch = watch;
    this.json = json;
  }

  /**
   * @param hasEnded is asked before each look at the journal, so that no last event is missed
   * @param after gives the events that follow a sequence number
   */
  void send(
      UUID subject,
      int lastSeen,
      BooleanSupplier hasEnded,
      IntFunction<List<Event>> after,
      HttpServletResponse response)
      throws IOException {
    if (hasEnded.getAsBoolean() && after.apply(lastSeen).isEmpty()) {
      response.setStatus(
          HttpServletResponse.SC_NO_CONTENT); // tells an EventSource not to come back
      return;
    }
    response.setContentType(MediaType.TEXT_EVENT_STREAM_VALUE);
    response.setHeader("X-Accel-Buffering", "no");
    response.flushBuffer();
    OutputStream out = response.getOutputStream();
    int seen = lastSeen;
    long lastPing = System.nanoTime();
    try (JobWatch.Watcher watcher = watch.watch(subject)) {
      boolean isLast;
      do {
        isLast = hasEnded.getAsBoolean();
        for (Event event : after.apply(seen)) {
          seen = event.sequence();
          out.write(
              "id: %d\nevent: %s\ndata: %s\n\n"
                  .formatted(seen, event.name(), json.writeValueAsString(event.data()))
                  .getBytes(UTF_8));
        }
        if (System.nanoTime() - lastPing > KEEP_ALIVE.toNanos()) {
          out.write(":\n\n".getBytes(UTF_8));
          lastPing = System.nanoTime();
        }
        out.flush();
      } while (!isLast && watcher.awaitChange());
    }
  }
}
