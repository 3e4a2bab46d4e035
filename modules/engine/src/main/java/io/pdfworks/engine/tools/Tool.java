package io.pdfworks.engine.tools;

import io.pdfworks.engine.Limits;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.options.Options;
import java.io.IOException;

/** A pure function from files and options to one answer. */
public interface Tool {
  ToolSpec spec();

  /** Refuses options that are each valid but do not go together, before any file is read. */
  default void check(Options options, int fileCount) {}

  /** For a tool whose options are those of other tools, which the limits bear on. */
  default void check(Options options, int fileCount, Limits limits) {
    check(options, fileCount);
  }

  /** Where a run with these options must take place. */
  default ToolSpec.Location location(Options options) {
    return spec().location();
  }

  Result run(Workbench bench) throws IOException;
}
