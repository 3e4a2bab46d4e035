package io.pdfworks.converters.web;

import io.pdfworks.converters.sandbox.Channel;
import io.pdfworks.converters.sandbox.Converter;
import io.pdfworks.engine.facilities.WebPrinter;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** Keeps a browser warm in the sandbox, with an unused tab ready for the next job. */
public final class PrintConverter implements Converter {
  record Task(WebPrinter.Order order, long scriptMillis) {}

  private final ExecutorService between =
      Executors.newSingleThreadExecutor(Thread.ofPlatform().daemon().factory());
  private volatile @Nullable Browser browser;
  private Future<Tab> next = between.submit(this::openTab);

  @Override
  public void serve(Channel channel, Path folder) throws Exception {
    Task task = channel.receive(Task.class);
    Path upload = folder.resolve("upload");
    channel.receiveFile(upload);
    Remarks remarks = new Remarks();
    Site site = Site.of(upload, task.order(), remarks);
    Path pdf = folder.resolve("printed.pdf");
    Tab tab = takeTab();
    try {
      new Printing(tab, site, task.order(), remarks)
          .printTo(pdf, Duration.ofMillis(task.scriptMillis()));
      channel.sendFile(pdf);
      remarks.send(channel);
    } finally {
      tab.stopListening();
      next =
          between.submit(() -> {
            tab.close();
            return openTab();
          });
    }
  }

  @Override
  public void close() {
    between.shutdownNow();
    closeBrowser();
  }

  /** A browser that died while it waited is no fault of this job's. */
  private Tab takeTab() throws IOException, InterruptedException {
    try {
      Tab tab = next.get();
      if (tab.isAlive()) {
        return tab;
      }
    } catch (ExecutionException _) {
      // A new browser either works, or fails in the same way for the job to hear of it.
    }
    closeBrowser();
    return openTab();
  }

  private Tab openTab() throws IOException {
    Browser running = browser;
    return running == null ? firstTab() : new Tab(running.devTools());
  }

  /** Chromium's own sandbox needs user namespaces within ours, and a user other than root. */
  private Tab firstTab() throws IOException {
    try {
      browser = Browser.start(true);
      return openTab();
    } catch (IOException _) {
      closeBrowser();
      browser = Browser.start(false);
      return openTab();
    }
  }

  private void closeBrowser() {
    Browser running = browser;
    browser = null;
    if (running != null) {
      running.close();
    }
  }
}
