package io.pdfworks.jobs.work;

import io.pdfworks.engine.Workload;
import io.pdfworks.jobs.queue.Announcements;
import io.pdfworks.jobs.state.QueueNames;
import io.pdfworks.platform.Settings;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.boot.web.server.context.WebServerApplicationContext;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/** This node's worker threads. When the server stops, they finish their jobs or hand them back. */
@Component
public class Workers implements SmartLifecycle {
  /** Room for the deepest nesting that the engine reads by recursion, many times over. */
  private static final long STACK_BYTES = 16L << 20;

  /** A run looks for a cancel often; one that misses this is left to its lease. */
  private static final Duration STOP_WAIT = Duration.ofSeconds(5);

  private final Announcements announcements;
  private final Leases leases;
  private final JobRunner runner;
  private final Settings.Work rules;
  private volatile List<Thread> threads = List.of();
  private volatile boolean running;
  private volatile boolean isOutOfTime;

  Workers(Announcements announcements, Leases leases, JobRunner runner, Settings settings) {
    this.announcements = announcements;
    this.leases = leases;
    this.runner = runner;
    this.rules = settings.work();
  }

  @Override
  public void start() {
    running = true;
    isOutOfTime = false;
    threads = Stream.of(Workload.values()).flatMap(this::startWorkers).toList();
  }

  @Override
  public void stop() {
    running = false;
    awaitThreads(rules.drain());
    isOutOfTime = true;
    awaitThreads(STOP_WAIT);
  }

  @Override
  public boolean isRunning() {
    return running && (threads.isEmpty() || threads.stream().anyMatch(Thread::isAlive));
  }

  /** Starts before the web server, and stops after it. */
  @Override
  public int getPhase() {
    return WebServerApplicationContext.START_STOP_LIFECYCLE_PHASE - 1;
  }

  private void awaitThreads(Duration limit) {
    long deadline = System.nanoTime() + limit.toNanos();
    try {
      for (Thread thread : threads) {
        thread.join(Duration.ofNanos(deadline - System.nanoTime()));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private Stream<Thread> startWorkers(Workload queue) {
    return IntStream.rangeClosed(1, rules.queue(queue).workers())
        .mapToObj(n -> startWorker(queue, QueueNames.of(queue) + "-worker-" + n));
  }

  private Thread startWorker(Workload queue, String name) {
    var worker =
        new Worker(
            queue,
            announcements.listen(queue, name),
            leases,
            runner,
            () -> !running,
            () -> isOutOfTime);
    return Thread.ofPlatform().name(name).stackSize(STACK_BYTES).daemon().start(worker);
  }
}
