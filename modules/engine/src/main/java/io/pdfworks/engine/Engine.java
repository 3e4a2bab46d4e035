package io.pdfworks.engine;

import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.tools.Admission;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.pdfbox.cos.COSName;

/** Runs tools. One instance serves any number of threads. */
public final class Engine {
  private final Limits limits;
  private final Host host;

  public Engine(Limits limits, Host host) {
    this.limits = limits;
    this.host = host;
  }

  /**
   * Throws what {@link #run} would for everything that can be judged without reading the files, and
   * says what kind of worker the run needs.
   */
  public Workload check(String slug, String options, int fileCount) {
    Tool tool = Catalogue.tool(slug);
    Options checked = Admission.check(tool, options, fileCount, limits);
    tool.needs(checked).forEach(kind -> Admission.require(host, kind));
    return tool.workload(checked);
  }

  /**
   * @throws ToolException for bad input
   * @throws CanceledException when the monitor asks
   * @throws IOException only from a source or the sink
   */
  public Result run(Request request, Sink sink, Monitor monitor) throws IOException {
    Tool tool = Catalogue.tool(request.tool());
    Options options = Admission.check(tool, request.options(), request.files().size(), limits);
    try {
      return tool.run(Workbench.of(request, options, limits, host, sink, monitor));
    } catch (UncheckedIOException e) {
      throw e.getCause();
    } finally {
      forgetNames();
    }
  }

  /**
   * PDFBox keeps every name that it has seen for good, and names can be a file's content. Other
   * runs do not notice, since the engine compares names by value.
   */
  @SuppressWarnings("deprecation")
  private static void forgetNames() {
    COSName.clearResources();
  }
}
