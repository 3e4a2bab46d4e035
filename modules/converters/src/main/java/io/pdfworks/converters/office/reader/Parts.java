package io.pdfworks.converters.office.reader;

import io.pdfworks.converters.office.Upload;
import io.pdfworks.converters.sandbox.Archives;
import io.pdfworks.engine.ToolException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** The zip of an office file, whose sizes have been checked. Names in it ignore case. */
final class Parts implements AutoCloseable {
  private final Upload file;
  private final ZipFile zip;
  private final Map<String, ZipArchiveEntry> entries = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  Parts(Upload file) throws IOException {
    this.file = file;
    zip = ZipFile.builder().setPath(file.path()).get();
    for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
      Archives.pathWithin(entry.getName()).ifPresent(name -> entries.put(name, entry));
    }
  }

  /** The package itself, which has only relationships. */
  Part root() {
    return new Part(this, "");
  }

  boolean has(String name) {
    return entries.containsKey(name);
  }

  Node xml(String name, String handedOver, Consumer<Node> taker) {
    try (InputStream in = open(name)) {
      return Nodes.parse(in, handedOver, taker);
    } catch (IOException | XMLStreamException _) {
      throw damaged();
    }
  }

  byte[] bytes(String name) {
    try (InputStream in = open(name)) {
      return in.readAllBytes();
    } catch (IOException _) {
      throw damaged();
    }
  }

  ToolException damaged() {
    return file.damaged();
  }

  @Override
  public void close() throws IOException {
    zip.close();
  }

  private InputStream open(String name) throws IOException {
    return zip.getInputStream(entries.get(name));
  }
}
