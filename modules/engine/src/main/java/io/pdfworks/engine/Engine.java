package io.pdfworks.engine;

import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.tools.Passwords;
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

  /** Throws what {@link #run} would for everything that can be judged without reading the files. */
  public void check(String tool, String options, int fileCount) {
    checkedOptions(Catalogue.tool(tool), options, fileCount);
  }

  /**
   * @throws ToolException for bad input
   * @throws CanceledException when the monitor asks
   * @throws IOException only from a source or the sink
   */
  public Result run(Request request, Sink sink, Monitor monitor) throws IOException {
    Tool tool = Catalogue.tool(request.tool());
    Options options = checkedOptions(tool, request.options(), request.files().size());
    try {
      return tool.run(Workbench.of(request, options, limits, host, sink, monitor));
    } catch (UncheckedIOException e) {
      throw e.getCause();
    } finally {
      forgetNames();
    }
  }

  private Options checkedOptions(Tool tool, String json, int fileCount) {
    ToolSpec spec = tool.spec();
    if (fileCount == 0) {
      throw new ToolException(
          ToolException.Code.INVALID_REQUEST,
          "file",
          "No file was given. Send one as a part named “file”.");
    }
    int most = spec.inputs().maxFiles(limits);
    if (fileCount > most && most < limits.files()) {
      throw new ToolException(
          ToolException.Code.INVALID_REQUEST,
          "file",
          spec.slug()
              + " takes "
              + (most == 1 ? "one file" : most + " files")
              + " and was given "
              + fileCount
              + ". Call it once for each.");
    }
    if (fileCount > limits.files()) {
      throw new ToolException(
          ToolException.Code.LIMIT_EXCEEDED,
          "file",
          "One call takes " + Wording.count(limits.files(), "file") + " at most. Work in batches.");
    }
    Options options = Options.parse(json, spec.options(), limits.optionsBytes());
    Passwords.check(options, fileCount);
    tool.check(options, fileCount);
    return options;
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
