package io.pdfworks.converters.web.reader;

import io.pdfworks.converters.reading.ProseWire;
import io.pdfworks.converters.reading.WarningWire;
import io.pdfworks.converters.sandbox.Sandboxes;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.Warning;
import io.pdfworks.engine.facilities.WebReader;
import io.pdfworks.engine.prose.Prose;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import org.springframework.stereotype.Component;

/** The server's side of {@link PageConverter}. */
@Component
public final class JsoupReader implements WebReader {
  private final Sandboxes sandboxes;

  public JsoupReader(Sandboxes sandboxes) {
    this.sandboxes = sandboxes;
  }

  @Override
  public String name() {
    return "webReader";
  }

  @Override
  public Optional<String> whyUnavailable() {
    return sandboxes.whyUnavailable();
  }

  @Override
  public Prose read(Source file, boolean pictures, Consumer<Warning> warnings, Monitor monitor)
      throws IOException {
    return sandboxes.use(
        PageConverter.class,
        monitor,
        channel -> {
          channel.send(new PageConverter.Task(file.name(), pictures));
          channel.sendFile(file);
          Prose prose = ProseWire.receive(channel);
          WarningWire.receive(channel, warnings);
          return prose;
        });
  }
}
