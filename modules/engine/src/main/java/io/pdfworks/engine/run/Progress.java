package io.pdfworks.engine.run;

import io.pdfworks.engine.CanceledException;
import io.pdfworks.engine.Monitor;
import org.jspecify.annotations.Nullable;

/** Turns the steps of a run into a percentage, and is where a run notices that it was canceled. */
public final class Progress {
  /** Opening a file reads only its page tree, so most of the time goes to writing. */
  private static final int READING_SHARE = 10;

  private static final int LAST_BEFORE_DONE = 99;

  private final Monitor monitor;
  private int reported = -1;
  private @Nullable String ownStage;
  private long pagesToWrite = 1;
  private long pagesWritten;

  public Progress(Monitor monitor) {
    this.monitor = monitor;
  }

  /** Call this in every loop whose length a file decides. */
  public void checkpoint() {
    if (monitor.isCanceled()) {
      throw new CanceledException();
    }
  }

  public void opening(int file, int of) {
    report(READING_SHARE * file / of, "reading");
  }

  /** For a tool whose time goes to something other than writing pages. */
  public void working(int percent) {
    report(percent, "writing");
  }

  /** For a tool whose stages have names of their own. The name holds until the next. */
  public void stage(String stage, int percent) {
    checkpoint();
    ownStage = stage;
    reported = Math.max(reported, percent);
    monitor.progress(reported, stage);
  }

  public void pageRecognized() {
    monitor.pageRecognized();
  }

  public void pagesNumbered(int count) {
    monitor.pagesNumbered(count);
  }

  public void expectPages(long pages) {
    pagesToWrite = Math.max(1, pages);
    report(READING_SHARE, "writing");
  }

  public void pageWritten() {
    pagesWritten = Math.min(pagesWritten + 1, pagesToWrite);
    long share = (LAST_BEFORE_DONE - READING_SHARE) * pagesWritten / pagesToWrite;
    report(READING_SHARE + (int) share, "writing");
  }

  /** For trial work, which can be canceled but does not move the bar. */
  public Progress muted() {
    return new Progress(cancellation());
  }

  /** For a host's own work: it says when the run is canceled, and takes no reports. */
  public Monitor cancellation() {
    return new Monitor() {
      @Override
      public boolean isCanceled() {
        return monitor.isCanceled();
      }
    };
  }

  /** For a host's own work, which takes the bar from here to its end. */
  public Monitor part(int from) {
    return new Monitor() {
      @Override
      public void progress(int percent, String stage) {
        report(from + (LAST_BEFORE_DONE - from) * percent / 100, stage);
      }

      @Override
      public boolean isCanceled() {
        return monitor.isCanceled();
      }
    };
  }

  private void report(int percent, String stage) {
    checkpoint();
    if (percent > reported) {
      reported = percent;
      monitor.progress(percent, ownStage == null ? stage : ownStage);
    }
  }
}
