package io.pdfworks.jobs.state;

import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import org.springframework.transaction.event.TransactionalEventListener;

/** Wakes the requests that wait on a job, the moment that this node commits a change to it. */
@Component
public class JobWatch {
  /** A change on another node wakes nobody here, so a waiter looks for itself this often. */
  private static final Duration LOOK_AGAIN = Duration.ofMillis(250);

  private final Map<Watcher, UUID> watchers = new ConcurrentHashMap<>();
  private volatile boolean closing;

  /** Begin to watch before the first look at the job, or a change between the two is missed. */
  public Watcher watch(UUID jobId) {
    var watcher = new Watcher();
    watchers.put(watcher, jobId);
    return watcher;
  }

  @TransactionalEventListener
  void wake(JobEvent event) {
    wake(event.jobId());
  }

  /** Takes a job's id, or a batch's. */
  public void wake(UUID changed) {
    watchers.forEach((watcher, watched) -> {
      if (watched.equals(changed)) {
        watcher.changes.release();
      }
    });
  }

  @EventListener(ContextClosedEvent.class)
  void dismissAll() {
    closing = true;
  }

  public final class Watcher implements AutoCloseable {
    private final Semaphore changes = new Semaphore(0);

    private Watcher() {}

    /** Returns when the job is worth another look, or with false when the server is stopping. */
    public boolean awaitChange() {
      try {
        if (changes.tryAcquire(LOOK_AGAIN.toMillis(), TimeUnit.MILLISECONDS)) {
          changes.drainPermits();
        }
        return !closing;
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        return false;
      }
    }

    @Override
    public void close() {
      watchers.remove(this);
    }
  }
}
