package io.pdfworks.converters.office.reader;

import io.pdfworks.converters.office.Findings;
import io.pdfworks.converters.office.Format;
import io.pdfworks.converters.office.Upload;
import io.pdfworks.converters.reading.ProseWire;
import io.pdfworks.converters.reading.WarningWire;
import io.pdfworks.converters.sandbox.Channel;
import io.pdfworks.converters.sandbox.Converter;
import io.pdfworks.engine.prose.Folio;
import io.pdfworks.engine.prose.Prose;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Wording;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Reads an office file in the sandbox. */
public final class ReadConverter implements Converter {
  record Task(String fileName, String password, boolean pictures) {
    @Override
    public String toString() {
      return "Task";
    }
  }

  @Override
  public void serve(Channel channel, Path folder) throws IOException {
    Task task = channel.receive(Task.class);
    Upload file = new Upload(folder.resolve("upload"), task.fileName(), task.password());
    channel.receiveFile(file.path());
    Findings findings = file.examine();
    Omissions omissions = new Omissions();
    ProseWire.send(
        channel,
        read(file, findings.format(), new Drawings(task.pictures(), omissions), omissions));
    Warnings warnings = omissions.asWarnings();
    if (findings.lock() == Findings.Lock.OPENED) {
      warnings.add(
          Warnings.Code.PROTECTION_REMOVED,
          Wording.quoted(file.name()) + " has a password, and the result has none.");
    }
    WarningWire.send(channel, warnings);
  }

  private static Prose read(Upload file, Format format, Drawings drawings, Omissions omissions)
      throws IOException {
    if (format != Format.DOCX && format != Format.PPTX && format != Format.XLSX) {
      throw file.unsupported(
          "not a docx, pptx or xlsx file. Save it as one, or convert it with office-to-pdf first.");
    }
    try (Parts parts = new Parts(file)) {
      Part main = parts.root().related("officeDocument").orElseThrow(file::damaged);
      Node properties = parts.root().xmlOf("core-properties");
      List<Folio> folios =
          switch (format) {
            case DOCX -> new WordFile(main, drawings, omissions).folios();
            case PPTX -> new Presentation(main, drawings, omissions).folios();
            default -> new Workbook(main, file.path(), drawings, omissions).folios();
          };
      String language = properties.at("language").text().strip();
      return new Prose(
          properties.at("title").text().strip(),
          language.matches("[a-z]{2,3}(-\\w{2,8}){0,4}") ? language : "",
          folios,
          format != Format.DOCX);
    }
  }
}
