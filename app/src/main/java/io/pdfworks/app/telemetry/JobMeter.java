package io.pdfworks.app.telemetry;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.pdfworks.jobs.JobEnded;
import java.time.Duration;
import java.util.stream.LongStream;
import org.springframework.stereotype.Component;
import org.springframework.transaction.event.TransactionalEventListener;

/** Counts and times the jobs that this node ended. */
@Component
class JobMeter {
  private static final Duration[] BUCKETS =
      LongStream.of(100, 300, 1000, 3000, 10_000, 30_000, 100_000, 600_000)
          .mapToObj(Duration::ofMillis)
          .toArray(Duration[]::new);

  private final MeterRegistry meters;

  JobMeter(MeterRegistry meters) {
    this.meters = meters;
  }

  @TransactionalEventListener
  void note(JobEnded job) {
    Timer.builder("pdfworks.job.duration")
        .tag("tool", job.tool())
        .tag("state", job.state().wireName())
        .tag("error", job.error() == null ? "none" : job.error().wireName())
        .serviceLevelObjectives(BUCKETS)
        .register(meters)
        .record(job.duration());
  }
}
