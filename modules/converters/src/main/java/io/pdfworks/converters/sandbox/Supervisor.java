package io.pdfworks.converters.sandbox;

import io.pdfworks.converters.ConverterHealth;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.PassingFault;
import io.pdfworks.platform.Conversion;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Starts sandboxes when they are needed, keeps them warm, watches the busy and ends the spent. */
final class Supervisor implements AutoCloseable {
  /** How soon a cancel kills, and how long memory can grow unseen. */
  private static final Duration ROUND = Duration.ofMillis(200);

  private static final Logger log = LoggerFactory.getLogger(Supervisor.class);

  private final Conversion rules;
  private final Walls walls;
  private final Map<Sandbox, Monitor> busy = new ConcurrentHashMap<>();

  /** The one used last comes first, so that the others can reach their idle time. */
  private final Deque<Sandbox> idle = new ConcurrentLinkedDeque<>();

  /** It also starts the processes, since each dies with the thread that started it. */
  private final ScheduledExecutorService thread =
      Executors.newSingleThreadScheduledExecutor(
          Thread.ofPlatform().name("sandboxes").daemon().factory());

  @SuppressWarnings("FutureReturnValueIgnored")
  Supervisor(Conversion rules, Walls walls) {
    this.rules = rules;
    this.walls = walls;
    thread.scheduleWithFixedDelay(this::makeRound, 0, ROUND.toMillis(), TimeUnit.MILLISECONDS);
  }

  Sandbox lend(Class<? extends Converter> kind, Monitor monitor) {
    for (Sandbox warm : List.copyOf(idle)) {
      if (warm.kind().equals(kind) && warm.isAlive() && idle.remove(warm)) {
        busy.put(warm, monitor);
        return warm;
      }
    }
    try {
      return CompletableFuture.supplyAsync(() -> start(kind, monitor), thread).join();
    } catch (CompletionException e) {
      log.warn("A sandbox could not be started", e.getCause());
      throw new PassingFault("The converter could not be started. Try again later.");
    }
  }

  /** A sandbox that is not clean is in the middle of a job, or broken. */
  void takeBack(Sandbox sandbox, boolean isClean) {
    synchronized (sandbox) {
      busy.remove(sandbox);
    }
    sandbox.jobEnded();
    if (isClean && hasMoreInIt(sandbox)) {
      idle.addFirst(sandbox);
    } else {
      sandbox.kill();
    }
  }

  ConverterHealth.Activity activityOf(Class<? extends Converter> kind, int breakdowns) {
    List<Sandbox> working = busy.keySet().stream().filter(one -> one.kind().equals(kind)).toList();
    List<Sandbox> warm = idle.stream().filter(one -> one.kind().equals(kind)).toList();
    long memory =
        Stream.concat(working.stream(), warm.stream()).mapToLong(Sandbox::memoryBytes).sum();
    String name =
        kind.getPackageName().substring(ConverterHealth.class.getPackageName().length() + 1);
    return new ConverterHealth.Activity(name, working.size(), warm.size(), memory, breakdowns);
  }

  @Override
  public void close() {
    busy.keySet().forEach(sandbox -> sandbox.kill(Sandbox.Fate.CANCELED));
    idle.forEach(Sandbox::kill);
    thread.shutdownNow();
  }

  private Sandbox start(Class<? extends Converter> kind, Monitor monitor) {
    try {
      Sandbox sandbox = new Sandbox(kind, walls, rules.memoryBytes());
      busy.put(sandbox, monitor);
      return sandbox;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** What one job leaves in memory must not count against the next. */
  private boolean hasMoreInIt(Sandbox sandbox) {
    return sandbox.isAlive()
        && !thread.isShutdown()
        && sandbox.jobs() < rules.jobsPerSandbox()
        && sandbox.memoryBytes() < rules.memoryBytes() / 2;
  }

  private void makeRound() {
    try {
      busy.keySet().forEach(this::watch);
      for (Sandbox sandbox : List.copyOf(idle)) {
        boolean isSpent = !sandbox.isAlive() || sandbox.idleTime().compareTo(rules.idleTime()) > 0;
        if (isSpent && idle.remove(sandbox)) {
          sandbox.kill();
        }
      }
    } catch (RuntimeException | OutOfMemoryError e) { // else there would be no next round
      log.warn("Sandboxes could not be watched: {}", e.getClass().getName());
    }
  }

  /** Under its lock, so that a verdict on one job never falls on the next. */
  private void watch(Sandbox sandbox) {
    synchronized (sandbox) {
      Monitor monitor = busy.get(sandbox);
      if (monitor == null || sandbox.fate() != null) {
        return;
      }
      if (monitor.isCanceled()) {
        sandbox.kill(Sandbox.Fate.CANCELED);
      } else if (sandbox.memoryBytes() > rules.memoryBytes()) {
        sandbox.kill(Sandbox.Fate.OUT_OF_MEMORY);
      }
    }
  }
}
