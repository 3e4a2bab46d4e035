package io.pdfworks.engine.facilities;

import io.pdfworks.engine.Facility;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.Warning;
import io.pdfworks.engine.prose.Prose;
import java.io.IOException;
import java.util.function.Consumer;

/** Reads an HTML file as it is written: no script runs, and nothing is fetched. */
public interface WebReader extends Facility {
  /** Gives one folio. Only a picture that the file itself holds can have pixels. */
  Prose read(Source file, boolean pictures, Consumer<Warning> warnings, Monitor monitor)
      throws IOException;
}
