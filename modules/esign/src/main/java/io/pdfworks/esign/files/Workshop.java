package io.pdfworks.esign.files;

import io.pdfworks.documents.Contents;
import io.pdfworks.engine.CanceledException;
import io.pdfworks.engine.Host;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.paperwork.Paperwork;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.Settings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.springframework.stereotype.Component;

/** Runs the engine for envelopes: a few at a time, within the time limit of a job. */
@Component
public class Workshop {
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(20);

  public interface Work<T> {
    T at(Bench bench) throws IOException;
  }

  private final Semaphore places =
      new Semaphore(2 * Runtime.getRuntime().availableProcessors(), true);
  private final Contents contents;
  private final Host host;
  private final Settings settings;
  private final Clock clock;

  Workshop(Contents contents, Host host, Settings settings, Clock clock) {
    this.contents = contents;
    this.host = host;
    this.settings = settings;
    this.clock = clock;
  }

  /** For the sealer, which works alone and so needs no place. */
  public Bench open() {
    long deadline = System.nanoTime() + settings.work().engine().timeLimit().toNanos();
    Monitor timer =
        new Monitor() {
          @Override
          public boolean isCanceled() {
            return System.nanoTime() - deadline > 0;
          }
        };
    return new Bench(new Paperwork(settings.limits(), host, timer, clock.millis()), contents);
  }

  public <T> T run(Work<T> work) {
    takePlace();
    try (Bench bench = open()) {
      return work.at(bench);
    } catch (CanceledException _) {
      throw new ApiException(
          ErrorCode.LIMIT_EXCEEDED,
          "The documents took longer to read than "
              + Settings.Work.JOB_TIME_LIMIT
              + " allows. Send fewer pages.");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      places.release();
    }
  }

  private void takePlace() {
    try {
      if (places.tryAcquire(LONGEST_WAIT.toMillis(), TimeUnit.MILLISECONDS)) {
        return;
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
    throw new ApiException(
        ErrorCode.QUEUE_FULL, "Too many envelopes are being prepared. Try again shortly.");
  }
}
