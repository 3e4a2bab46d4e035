package io.pdfworks.engine;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonValue;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.tools.Admission;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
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
    tool.involved(checked).forEach(this::requireOffered);
    tool.needs(checked).forEach(kind -> Admission.require(host, kind));
    return tool.workload(checked);
  }

  /** The same for a call of which only the tool is known yet, taking its options to be unset. */
  public Workload check(String slug) {
    Tool tool = Catalogue.tool(slug);
    requireOffered(tool);
    tool.needs().forEach(kind -> Admission.require(host, kind));
    List<Option<?>> optional =
        tool.spec().options().stream().filter(option -> !option.isRequired()).toList();
    return tool.workload(Options.parse("", optional, limits.optionsBytes()));
  }

  /** The body of {@code GET /v1/tools}, in which each tool says why this host cannot run it. */
  public String catalogue() {
    JsonArray data = Json.array();
    for (ToolSpec spec : Catalogue.tools()) {
      JsonValue reason =
          Catalogue.tool(spec.slug()).needs().stream()
              .flatMap(kind -> Admission.whyUnavailable(host.facility(kind)).stream())
              .findFirst()
              .or(() -> whyNotOffered(spec))
              .map(Json::value)
              .orElse(Json.NULL);
      data.add(spec.toJson(limits).add("unavailable", reason));
    }
    return Json.object().add("data", data).toString();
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

  private void requireOffered(Tool tool) {
    Optional<String> reason = whyNotOffered(tool.spec());
    if (reason.isPresent()) {
      throw new ToolException(ToolException.Code.UNAVAILABLE, null, reason.get());
    }
  }

  private Optional<String> whyNotOffered(ToolSpec tool) {
    return host.offers(tool.slug())
        ? Optional.empty()
        : Optional.of(
            "The server's operator has switched off " + tool.slug() + ". Try again later.");
  }

  /**
   * PDFBox keeps every name that it has seen for good, and names can be a file's content. Other
   * runs do not notice, since the engine compares names by value.
   */
  @SuppressWarnings("deprecation")
  public static void forgetNames() {
    COSName.clearResources();
  }
}
