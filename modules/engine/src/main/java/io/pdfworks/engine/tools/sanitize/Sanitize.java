package io.pdfworks.engine.tools.sanitize;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.read.Orphans;
import io.pdfworks.engine.read.PdfFile;
import io.pdfworks.engine.read.Revisions;
import io.pdfworks.engine.resources.Usage;
import io.pdfworks.engine.tools.Answers;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import io.pdfworks.engine.write.Deflate;
import io.pdfworks.engine.write.PdfWriter;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Lists what a file holds beside what its pages show, and strips what is chosen. */
final class Sanitize implements Tool {
  private static final Option<List<Kind>> STRIP =
      Option.withDefault(
          "strip",
          OptionType.oneOf(Kind.values()).list(),
          Json.array(
              Arrays.stream(Kind.values())
                  .filter(Kind::goesByDefault)
                  .map(Kind::wireName)
                  .toArray(String[]::new)),
          "The kinds to take out. Earlier revisions and unused data always go.");

  private static final Option<Boolean> DRY_RUN =
      Option.withDefault(
          "dryRun",
          OptionType.FLAG,
          Json.FALSE,
          "Changes nothing, and answers with JSON that lists what the file holds of every kind.");

  @Override
  public ToolSpec spec() {
    return ToolSpec.forOneFile(
        "sanitize",
        "Sanitize PDF",
        "/sanitize-pdf",
        "security",
        "See what is hidden in a PDF, and strip it before you share the file.",
        List.of(STRIP, DRY_RUN));
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    return bench.options().get(DRY_RUN) ? list(bench) : strip(bench);
  }

  private static Result list(Workbench bench) throws IOException {
    Sweep sweep = Sweep.over(bench, Set.of(Kind.values()), true);
    Findings findings = sweep.findings();
    PdfFile input = bench.document().file();
    findings.addCount(Kind.EARLIER_REVISIONS, "", Revisions.earlier(input).size());
    findings.addCount(
        Kind.UNUSED, "Data that nothing refers to", Orphans.count(input, bench.progress()));
    findings.addCount(
        Kind.UNUSED, "Fonts, images and other resources that no page draws", dropUnused(sweep));
    sweep.run();
    return bench.answers().json(bench.stemWith("hidden"), findings.toJson());
  }

  private static Result strip(Workbench bench) throws IOException {
    Sweep sweep = Sweep.over(bench, Set.copyOf(bench.options().get(STRIP)), false);
    sweep.run();
    dropUnused(sweep);
    PdfWriter.Style style =
        new PdfWriter.Style(bench.document().file().usesObjectStreams(), Deflate.QUICK);
    Answers answers = bench.answers();
    return answers.file(
        answers.rewritten(
            bench.stemWith("sanitized") + ".pdf",
            sweep.file().pages().size(),
            (sink, _) ->
                PdfWriter.write(
                    sweep.file(), style, UnaryOperator.identity(), sink, bench.progress())));
  }

  private static int dropUnused(Sweep sweep) {
    return Usage.of(sweep.file(), sweep.progress()).dropUnusedResources();
  }
}
