package io.pdfworks.jobs.queue;

import io.pdfworks.engine.Workload;
import io.pdfworks.jobs.Lane;
import io.pdfworks.jobs.state.JobRepository;
import io.pdfworks.jobs.state.Place;
import io.pdfworks.jobs.state.QueueNames;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.Settings;
import java.util.UUID;
import org.springframework.stereotype.Component;

/**
 * Hands out the places in the queues, so that no owner can crowd out the others. Requests that
 * arrive together may each find the last place free, or share a turn: neither does harm.
 */
@Component
public class Places {
  private final JobRepository jobs;
  private final int size;

  /** Places beyond a full queue, for owners who have none in it. */
  private final int reserve;

  Places(JobRepository jobs, Settings settings) {
    this.jobs = jobs;
    this.size = settings.work().queueSize();
    this.reserve = Math.ceilDiv(size, 4);
  }

  public void requireRoom(UUID owner, Workload queue) {
    requireRoom(queue, jobs.backlog(QueueNames.of(queue), Lane.STANDARD.stored(), owner));
  }

  /** After the owner's own jobs in the lane or, with none there, level with the next to be run. */
  public Place take(UUID owner, Workload queue, Lane lane) {
    JobRepository.Backlog backlog = jobs.backlog(QueueNames.of(queue), lane.stored(), owner);
    requireRoom(queue, backlog);
    return new Place(queue, lane, backlog.nextTurn());
  }

  /** For a batch's next items, which are few and have been admitted already. */
  public Place takeForItem(UUID owner, Workload queue) {
    return new Place(
        queue,
        Lane.STANDARD,
        jobs.backlog(QueueNames.of(queue), Lane.STANDARD.stored(), owner).nextTurn());
  }

  private void requireRoom(Workload queue, JobRepository.Backlog backlog) {
    if (backlog.jobs() >= size + (backlog.ownJobs() == 0 ? reserve : 0)) {
      throw new ApiException(
          ErrorCode.QUEUE_FULL,
          "The %s queue is at its limit of %d jobs (PDFWORKS_QUEUE_SIZE). Try again in a few seconds."
              .formatted(QueueNames.of(queue), size));
    }
  }
}
