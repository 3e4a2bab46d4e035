package io.pdfworks.engine.tools;

import io.pdfworks.engine.Facility;
import io.pdfworks.engine.Limits;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.Workload;
import io.pdfworks.engine.options.Options;
import java.io.IOException;
import java.util.List;

/** A pure function from files and options to one answer. */
public interface Tool {
  ToolSpec spec();

  /** Refuses options that are each valid but do not go together, before any file is read. */
  default void check(Options options, int fileCount) {}

  /** For a tool whose options are those of other tools, which the limits bear on. */
  default void check(Options options, int fileCount, Limits limits) {
    check(options, fileCount);
  }

  /** What no run of it can do without. */
  default List<Class<? extends Facility>> needs() {
    return List.of();
  }

  /** What a run with these options cannot do without. */
  default List<Class<? extends Facility>> needs(Options options) {
    return needs();
  }

  /** Itself, and the tools that it would run. */
  default List<Tool> involved(Options options) {
    return List.of(this);
  }

  default Workload workload(Options options) {
    return spec().location() == ToolSpec.Location.SERVER ? Workload.CONVERT : Workload.ENGINE;
  }

  Result run(Workbench bench) throws IOException;
}
