package io.pdfworks.jobs.work;

import io.pdfworks.engine.Workload;
import io.pdfworks.jobs.Lane;
import io.pdfworks.jobs.queue.Announcements;
import io.pdfworks.jobs.state.Lease;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs the jobs of one queue, one after another. It asks the table whose turn it is whenever a job
 * is announced, and once a second besides, which finds retries that are due and lost announcements.
 */
final class Worker implements Runnable {
  private static final Logger log = LoggerFactory.getLogger(Worker.class);
  private static final List<Lane> PRIORITY_FIRST = List.of(Lane.PRIORITY, Lane.STANDARD);

  /** One job in so many is sought in the standard lane first, so that it cannot starve. */
  private static final int ROUND = 4;

  private final Workload queue;
  private final Announcements.Listener announcements;
  private final Leases leases;
  private final JobRunner runner;
  private final BooleanSupplier draining;
  private final BooleanSupplier stopping;
  private long taken;
  private boolean hadWork = true;
  private boolean hadStorage = true;

  /** Once it is draining it takes no job, and once it is stopping it hands its job back. */
  Worker(
      Workload queue,
      Announcements.Listener announcements,
      Leases leases,
      JobRunner runner,
      BooleanSupplier draining,
      BooleanSupplier stopping) {
    this.draining = draining;
    this.queue = queue;
    this.announcements = announcements;
    this.leases = leases;
    this.runner = runner;
    this.stopping = stopping;
  }

  @Override
  public void run() {
    try {
      while (!draining.getAsBoolean()) {
        takeTurn();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void takeTurn() throws InterruptedException {
    try {
      if (!hadStorage) { // Jobs are better left waiting than failed one after another.
        Thread.sleep(Announcements.MAX_WAIT);
        hadStorage = runner.hasStorage();
        return;
      }
      announcements.await(hadWork ? Duration.ZERO : Announcements.MAX_WAIT);
      if (!draining.getAsBoolean()) {
        runNext();
      }
    } catch (RuntimeException | OutOfMemoryError e) {
      log.warn("A worker cannot reach its jobs, and will try again: {}", e.getClass().getName());
      Thread.sleep(Announcements.MAX_WAIT);
    }
  }

  private void runNext() {
    boolean isStandardsTurn = taken % ROUND == ROUND - 1;
    Optional<Lease> lease =
        leases.claimNext(queue, isStandardsTurn ? PRIORITY_FIRST.reversed() : PRIORITY_FIRST);
    hadWork = lease.isPresent();
    if (lease.isPresent()) {
      taken++;
      hadStorage = runner.run(lease.get(), stopping);
    }
  }
}
