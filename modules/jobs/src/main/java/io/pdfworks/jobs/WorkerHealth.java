package io.pdfworks.jobs;

import io.pdfworks.jobs.queue.Announcements;
import io.pdfworks.jobs.work.Workers;
import org.springframework.stereotype.Component;

/** Whether this node's workers are at their posts, and whether Redis is there to wake them. */
@Component
public class WorkerHealth {
  private final Workers workers;
  private final Announcements announcements;

  WorkerHealth(Workers workers, Announcements announcements) {
    this.workers = workers;
    this.announcements = announcements;
  }

  public boolean workersAreRunning() {
    return workers.isRunning();
  }

  public boolean redisAnswers() {
    return announcements.redisAnswers();
  }
}
