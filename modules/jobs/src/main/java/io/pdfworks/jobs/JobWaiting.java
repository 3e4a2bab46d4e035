package io.pdfworks.jobs;

import io.pdfworks.jobs.state.JobWatch;
import java.time.Duration;
import java.util.UUID;
import org.springframework.stereotype.Service;

/** Waits for a job, outside any transaction. */
@Service
public class JobWaiting {
  private final Jobs jobs;
  private final JobWatch watch;

  JobWaiting(Jobs jobs, JobWatch watch) {
    this.jobs = jobs;
    this.watch = watch;
  }

  /** Gives the job once it has ended, or as it is when the time is up. */
  public JobView awaitEnd(UUID owner, UUID jobId, Duration patience) {
    long deadline = System.nanoTime() + patience.toNanos();
    try (JobWatch.Watcher watcher = watch.watch(jobId)) {
      JobView job = jobs.get(owner, jobId);
      while (!job.state().isFinal() && deadline - System.nanoTime() > 0 && watcher.awaitChange()) {
        job = jobs.get(owner, jobId);
      }
      return job;
    }
  }
}
