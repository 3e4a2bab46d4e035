package io.pdfworks.converters.office;

import io.pdfworks.converters.sandbox.Channel;
import io.pdfworks.converters.sandbox.Converter;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.facilities.OfficePrinter.Notes;
import io.pdfworks.engine.facilities.OfficePrinter.Order;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The sandbox's side of printing an office file. */
public final class PrintConverter implements Converter {
  /** In letters, which may take four bytes each. */
  private static final int LONGEST_NAME = 60;

  record Job(String name, Order order) {}

  private final Installation installation = Installation.find();
  private final WarmOffice office = new WarmOffice(installation);

  @Override
  public void serve(Channel channel, Path folder) throws Exception {
    Job job = channel.receive(Job.class);
    Path path = Files.createDirectory(folder.resolve("in")).resolve(storedName(job.name()));
    channel.receiveFile(path);
    Upload file = new Upload(path, job.name(), job.order().password());
    Findings findings = file.examine();
    Optional<String> lack = installation.whyUnavailable(findings.format().family());
    if (lack.isPresent()) {
      throw new ToolException(ToolException.Code.UNAVAILABLE, null, lack.get());
    }
    Path pdf = folder.resolve("out.pdf");
    Notes notes = office.run(new Printing(file, findings, job.order(), pdf)::with);
    channel.send(notes);
    channel.sendFile(pdf);
  }

  @Override
  public void close() throws Exception {
    office.stop();
  }

  /** A header or a field may print the file's name. */
  private static String storedName(String name) {
    String safe = name.replaceAll("[^\\p{L}\\p{N} ._()-]", "_").replaceAll("^[. ]+", "");
    return safe.isBlank() || safe.length() > LONGEST_NAME ? "document" : safe;
  }
}
