package io.pdfworks.jobs.work;

import io.pdfworks.engine.Monitor;
import io.pdfworks.jobs.state.Job;
import io.pdfworks.jobs.state.Lease;
import io.pdfworks.platform.RequestId;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;

/** Watches one run: renews its lease, stores its progress, and learns when it is to stop. */
final class Heartbeat implements Monitor, AutoCloseable {
  /** Also how soon a cancel is felt, and how often progress reaches the database. */
  private static final Duration INTERVAL = Duration.ofMillis(500);

  private static final Logger log = LoggerFactory.getLogger(Heartbeat.class);

  private final Lease lease;
  private final Leases leases;
  private final BooleanSupplier stopping;
  private final CountDownLatch ended = new CountDownLatch(1);
  private volatile int percent;
  private volatile @Nullable String stage;
  private volatile boolean leaseLost;
  private volatile int pagesNumbered;
  private final AtomicInteger ocrPages = new AtomicInteger();

  private Heartbeat(Lease lease, Leases leases, BooleanSupplier stopping) {
    this.lease = lease;
    this.leases = leases;
    this.stopping = stopping;
  }

  /** On a platform thread: busy uploads must not be able to keep it from its turn. */
  static Heartbeat start(Lease lease, Leases leases, BooleanSupplier stopping) {
    var heartbeat = new Heartbeat(lease, leases, stopping);
    Thread.ofPlatform().name("heartbeat").daemon().start(heartbeat::beatUntilEnded);
    return heartbeat;
  }

  @Override
  public void progress(int newPercent, String newStage) {
    percent = Math.clamp(newPercent, 0, 100);
    stage = newStage;
  }

  @Override
  public void pageRecognized() {
    ocrPages.incrementAndGet();
  }

  @Override
  public void pagesNumbered(int count) {
    pagesNumbered = count;
  }

  Job.Tally tally() {
    return new Job.Tally(ocrPages.get(), pagesNumbered);
  }

  @Override
  public boolean isCanceled() {
    return leaseLost || stopping.getAsBoolean();
  }

  @Override
  public void close() {
    ended.countDown();
  }

  private void beatUntilEnded() {
    MDC.put(RequestId.LOGGED, lease.requestId());
    try {
      while (!leaseLost && !ended.await(INTERVAL.toMillis(), TimeUnit.MILLISECONDS)) {
        beat();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void beat() {
    try {
      leaseLost = !leases.renew(lease, percent, stage);
    } catch (RuntimeException | OutOfMemoryError e) {
      log.warn("Could not renew the lease on {}: {}", lease, e.getClass().getName());
    }
  }
}
