package io.pdfworks.converters.office.reader;

import io.pdfworks.converters.reading.ProseWire;
import io.pdfworks.converters.reading.WarningWire;
import io.pdfworks.converters.sandbox.Sandboxes;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.Warning;
import io.pdfworks.engine.facilities.OfficeReader;
import io.pdfworks.engine.prose.Prose;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import org.springframework.stereotype.Component;

/** The server's side of {@link ReadConverter}. It needs no LibreOffice. */
@Component
public final class OoxmlReader implements OfficeReader {
  private final Sandboxes sandboxes;

  public OoxmlReader(Sandboxes sandboxes) {
    this.sandboxes = sandboxes;
  }

  @Override
  public String name() {
    return "officeReader";
  }

  @Override
  public Optional<String> whyUnavailable() {
    return sandboxes.whyUnavailable();
  }

  @Override
  public Prose read(
      Source file, String password, boolean pictures, Consumer<Warning> warnings, Monitor monitor)
      throws IOException {
    return sandboxes.use(
        ReadConverter.class,
        monitor,
        channel -> {
          channel.send(new ReadConverter.Task(file.name(), password, pictures));
          channel.sendFile(file);
          Prose prose = ProseWire.receive(channel);
          WarningWire.receive(channel, warnings);
          return prose;
        });
  }
}
