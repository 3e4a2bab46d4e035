package io.pdfworks.engine.tools.redaction;

import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.assemble.Assembler;
import io.pdfworks.engine.assemble.BookmarkPolicy;
import io.pdfworks.engine.assemble.Pick;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.redact.Draft;
import io.pdfworks.engine.redact.DryRun;
import io.pdfworks.engine.redact.Outcome;
import io.pdfworks.engine.redact.Redaction;
import io.pdfworks.engine.redact.Step;
import io.pdfworks.engine.redact.marking.Targets;
import io.pdfworks.engine.redact.report.Report;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.search.Query;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import io.pdfworks.engine.write.Output;
import io.pdfworks.engine.write.Snapshot;
import java.io.IOException;
import java.util.List;
import java.util.Set;

/** Removes text, pixels and ink for good, and answers only with a file that it has verified. */
record Redact(Set<Step> steps) implements Tool {
  private static final ToolSpec SPEC =
      ToolSpec.forOneFile(
          "redact",
          "Redact PDF",
          "/redact-pdf",
          "security",
          "Remove text and images for good, with a report that shows they are gone.",
          RedactOptions.ALL);

  @Override
  public ToolSpec spec() {
    return SPEC;
  }

  @Override
  public void check(Options options, int fileCount) {
    new RedactOptions(options).check();
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    RedactOptions options = new RedactOptions(bench.options());
    Document document = bench.document();
    Targets targets = options.targets(document, bench.limits());
    if (bench.options().get(RedactOptions.DRY_RUN)) {
      Output copy =
          Assembler.assemble(
              Pick.run(document, 0, document.pages().size()), BookmarkPolicy.KEEP, new Warnings());
      return bench
          .answers()
          .json(
              stem(bench, targets.query()) + "-hits",
              new DryRun(draft(bench, copy), targets).run());
    }
    Output copy = bench.copyOf(document);
    Outcome outcome =
        new Redaction(draft(bench, copy), targets, options.settings(steps))
            .run(bench.limits(), copy.packsObjects());
    String stem = stem(bench, outcome.query()) + "-redacted";
    Report report = outcome.report(options.asked(), bench.now());
    report.artifacts(stem, bench.progress()).forEach(bench.answers()::add);
    return bench
        .answers()
        .file(
            bench
                .answers()
                .rewritten(
                    stem + ".pdf", document.pages().size(), (to, _) -> outcome.pdf().playInto(to)));
  }

  private static Draft draft(Workbench bench, Output copy) {
    return new Draft(
        bench.document().file().input(),
        new Snapshot(copy, bench.now(), bench.progress()),
        bench.host(),
        bench.imageBudget(),
        bench.warnings());
  }

  /** A file is often named after whom it is about. */
  private static String stem(Workbench bench, Query query) {
    String stem = bench.stem();
    boolean tells =
        List.of(stem, stem.replace('_', ' ').replace('-', ' ')).stream()
            .anyMatch(spelling -> !query.unrecorded().find(spelling, bench.progress()).isEmpty());
    return tells ? "document" : stem;
  }
}
