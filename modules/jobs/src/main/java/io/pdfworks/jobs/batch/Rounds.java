package io.pdfworks.jobs.batch;

import io.pdfworks.jobs.state.BatchNudge;
import io.pdfworks.jobs.state.JobWatch;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Redacted;
import java.time.Clock;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.event.TransactionalEventListener;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Sends the foreman to a batch as soon as one of its jobs ends here, and to all once a second
 * besides.
 */
@Component
class Rounds implements AutoCloseable {
  private static final Logger log = LoggerFactory.getLogger(Rounds.class);

  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(Thread.ofPlatform().name("batches").daemon().factory());
  private final Set<UUID> waiting = ConcurrentHashMap.newKeySet();
  private final BatchRows batches;
  private final Foreman foreman;
  private final JobWatch watch;
  private final TransactionTemplate transaction;
  private final Clock clock;

  Rounds(
      BatchRows batches,
      Foreman foreman,
      JobWatch watch,
      TransactionTemplate transaction,
      Clock clock) {
    this.batches = batches;
    this.foreman = foreman;
    this.watch = watch;
    this.transaction = transaction;
    this.clock = clock;
  }

  @TransactionalEventListener
  void nudge(BatchNudge nudge) {
    if (waiting.add(nudge.batch()) && !thread.isShutdown()) {
      thread.execute(() -> visit(nudge.batch()));
    }
  }

  @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.SECONDS)
  void nudgeAll() {
    batches.running().forEach(batch -> nudge(new BatchNudge(batch.id())));
    batches.purge(clock.instant());
  }

  @Override
  public void close() {
    thread.shutdownNow();
  }

  private void visit(UUID id) {
    waiting.remove(id);
    try {
      transaction.executeWithoutResult(
          _ -> batches.lock(id).filter(BatchRows.Batch::isRunning).ifPresent(foreman::advance));
      watch.wake(id);
    } catch (RuntimeException e) {
      log.warn(
          "{} could not move on, and will be tried again", IdKind.BATCH.format(id), Redacted.of(e));
    }
  }
}
