package io.pdfworks.converters.office;

import io.pdfworks.converters.sandbox.Sandboxes;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.facilities.OfficePrinter;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** The server's side of printing an office file. */
@Component
public final class LibreOffice implements OfficePrinter {
  private final Sandboxes sandboxes;
  private final Installation installation = Installation.find();

  public LibreOffice(Sandboxes sandboxes) {
    this.sandboxes = sandboxes;
  }

  @Override
  public String name() {
    return "office";
  }

  @Override
  public Optional<String> whyUnavailable() {
    return installation.whyUnavailable(Family.values()).or(sandboxes::whyUnavailable);
  }

  @Override
  public Map<String, Object> facts() {
    return Map.of(
        "missingPackages", installation.missing().stream().map(Family::debianPackage).toList());
  }

  @Override
  public Printout print(Source file, Order order, Monitor monitor) throws IOException {
    return sandboxes.use(
        PrintConverter.class,
        monitor,
        channel -> {
          channel.send(new PrintConverter.Job(file.name(), order));
          channel.sendFile(file);
          Notes notes = channel.receive(Notes.class);
          return new Printout(
              Source.of(file.name(), channel.receiveFile(order.mostBytes())), notes);
        });
  }
}
