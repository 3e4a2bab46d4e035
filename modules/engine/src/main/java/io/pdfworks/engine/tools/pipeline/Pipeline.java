package io.pdfworks.engine.tools.pipeline;

import io.pdfworks.engine.Facility;
import io.pdfworks.engine.Inputs;
import io.pdfworks.engine.Limits;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.Workload;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Runs tools one after another, each on what the one before it gave. */
public final class Pipeline implements Tool {
  private static final Option<Boolean> ALLOW_NO_MATCHES =
      Option.optional(
          "allowNoMatches",
          OptionType.FLAG,
          "Whether a file in which “redact” finds nothing passes on, with a warning. Left out, it does where the step has several files.");

  private final Option<List<Step>> steps;
  private final ToolSpec spec;

  /** Takes the tools that can be steps. */
  public Pipeline(List<Tool> tools) {
    steps =
        Option.required(
            "steps",
            Steps.type(tools),
            "The tools to run, in order, each as {tool, options}. See the page on pipelines.");
    spec =
        ToolSpec.forManyFiles(
                "pipeline",
                "Pipeline",
                "/pipeline",
                "organize",
                "Chain several tools, and run them over any number of files in one go.",
                List.of(steps, ALLOW_NO_MATCHES))
            .taking(Inputs.PDFS_OR_PICTURES);
  }

  @Override
  public ToolSpec spec() {
    return spec;
  }

  @Override
  public void check(Options options, int fileCount, Limits limits) {
    Steps.check(options.get(steps), fileCount, limits);
  }

  @Override
  public List<Class<? extends Facility>> needs(Options options) {
    return options.get(steps).stream()
        .flatMap(step -> step.tool().needs(step.parsedOptions()).stream())
        .toList();
  }

  @Override
  public List<Tool> involved(Options options) {
    return Stream.concat(Stream.of(this), options.get(steps).stream().map(Step::tool)).toList();
  }

  @Override
  public Workload workload(Options options) {
    return options.find(steps).orElse(List.of()).stream()
        .map(step -> step.tool().workload(step.parsedOptions()))
        .max(Comparator.naturalOrder())
        .orElse(Workload.ENGINE);
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    Options options = bench.options();
    return new Flow(bench, options.get(steps), options.find(ALLOW_NO_MATCHES)).run();
  }
}
