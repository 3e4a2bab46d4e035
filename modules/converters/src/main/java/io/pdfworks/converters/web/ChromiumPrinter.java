package io.pdfworks.converters.web;

import io.pdfworks.converters.reading.WarningWire;
import io.pdfworks.converters.sandbox.Sandboxes;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.Warning;
import io.pdfworks.engine.facilities.WebPrinter;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.stereotype.Component;

/** The server's side of {@link PrintConverter}. */
@Component
public final class ChromiumPrinter implements WebPrinter {
  private static final Duration SCRIPT_TIME_LIMIT = Duration.ofSeconds(10);

  private final Sandboxes sandboxes;
  private final Duration scriptTimeLimit;
  private final boolean isInstalled = Browser.program().isPresent();

  @Autowired
  public ChromiumPrinter(Sandboxes sandboxes) {
    this(sandboxes, SCRIPT_TIME_LIMIT);
  }

  public ChromiumPrinter(Sandboxes sandboxes, Duration scriptTimeLimit) {
    this.sandboxes = sandboxes;
    this.scriptTimeLimit = scriptTimeLimit;
  }

  @Override
  public String name() {
    return "html";
  }

  @Override
  public Optional<String> whyUnavailable() {
    return isInstalled
        ? sandboxes.whyUnavailable()
        : Optional.of(
            "The server has no browser to print with. Install the package chromium-headless-shell or chromium, and restart.");
  }

  @Override
  public byte[] print(Source file, Order order, Consumer<Warning> warnings, Monitor monitor)
      throws IOException {
    return sandboxes.use(
        PrintConverter.class,
        monitor,
        channel -> {
          channel.send(new PrintConverter.Task(order, scriptTimeLimit.toMillis()));
          channel.sendFile(file);
          byte[] pdf = channel.receiveFile(order.mostBytes());
          WarningWire.receive(channel, warnings);
          return pdf;
        });
  }
}
