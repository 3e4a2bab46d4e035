package io.pdfworks.converters.web.reader;

import io.pdfworks.converters.reading.ProseWire;
import io.pdfworks.converters.sandbox.Channel;
import io.pdfworks.converters.sandbox.Converter;
import io.pdfworks.converters.web.Remarks;
import io.pdfworks.converters.web.TextFiles;
import java.io.IOException;
import java.nio.file.Path;

/** Parses a page in the sandbox. */
public final class PageConverter implements Converter {
  record Task(String fileName, boolean pictures) {}

  @Override
  public void serve(Channel channel, Path folder) throws IOException {
    Task task = channel.receive(Task.class);
    Path upload = folder.resolve("upload");
    channel.receiveFile(upload);
    Remarks remarks = new Remarks();
    String html = TextFiles.read(upload, task.fileName());
    ProseWire.send(channel, Page.read(html, task.pictures(), remarks));
    remarks.send(channel);
  }
}
