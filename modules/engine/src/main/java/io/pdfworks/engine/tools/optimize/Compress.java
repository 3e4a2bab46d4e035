package io.pdfworks.engine.tools.optimize;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.FileType;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.optimize.Compression;
import io.pdfworks.engine.optimize.Quality;
import io.pdfworks.engine.optimize.SizeReport;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.tools.Answers;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;
import java.util.List;
import java.util.Objects;

/** Makes a file smaller, or gives it back as it came. */
final class Compress implements Tool {
  enum Level {
    BALANCED,
    LOSSLESS,
    STRONG;

    Quality quality() {
      return switch (this) {
        case BALANCED -> Quality.BALANCED;
        case LOSSLESS -> Quality.LOSSLESS;
        case STRONG -> Quality.STRONG;
      };
    }
  }

  private static final Option<Level> LEVEL =
      Option.withDefault(
          "level",
          OptionType.oneOf(Level.values()),
          Json.value("balanced"),
          "lossless changes no pixel; balanced keeps photographs at 150 dpi, and strong at 96.");
  private static final Option<Long> TARGET_BYTES =
      Option.optional(
          "targetBytes",
          OptionType.POSITIVE,
          "Finds the best quality that fits this size. It takes the place of level, unless that is lossless.");
  private static final Option<Boolean> GRAYSCALE =
      Option.withDefault(
          "grayscale",
          OptionType.FLAG,
          Json.FALSE,
          "Turns images gray. Text and drawings keep their colours.");

  private static final int FIRST_PERCENT = 15;
  private static final int LAST_PERCENT = 90;

  @Override
  public ToolSpec spec() {
    return ToolSpec.forOneFile(
        "compress",
        "Compress PDF",
        "/compress-pdf",
        "optimize",
        "Make a PDF smaller without touching its text, links or form fields.",
        List.of(LEVEL, TARGET_BYTES, GRAYSCALE));
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    Options options = bench.options();
    Document document = bench.document();
    // What the result would have lost must not be said of an input that is given back.
    Warnings ofResult = new Warnings();
    Compression compression =
        new Compression(
            document, bench.now(), options.get(GRAYSCALE), bench.imageBudget(), ofResult);
    long inputSize = document.file().input().length();
    long target = options.find(TARGET_BYTES).orElse(Long.MAX_VALUE);
    List<Quality> qualities =
        options.has(TARGET_BYTES) && options.get(LEVEL) != Level.LOSSLESS
            ? Quality.LADDER
            : List.of(options.get(LEVEL).quality());
    Trial best =
        bestThatFits(
            compression, inputSize <= target ? qualities.subList(0, 1) : qualities, target);

    boolean isSmaller = best.sizes.total() < inputSize;
    SizeReport after = isSmaller ? best.sizes : compression.before();
    JsonObject report =
        Json.object().add("before", compression.before().toJson()).add("after", after.toJson());
    bench
        .answers()
        .add(
            Result.Artifact.ofText(
                "size-report",
                bench.stemWith("sizes") + ".json",
                "application/json",
                report.toString()));
    compression.warnOfSkippedImages(bench.warnings());
    if (after.total() > target) {
      warnOfMiss(bench, after.total(), target);
    }
    String name = bench.stemWith("compressed") + ".pdf";
    int pageCount = document.pages().size();
    if (!isSmaller) {
      bench
          .warnings()
          .add(
              Warnings.Code.ALREADY_OPTIMAL,
              document.quotedName()
                  + " would get no smaller with these settings, so the result is the file as it came"
                  + (options.get(GRAYSCALE) ? ", in its own colours." : "."));
      return bench
          .answers()
          .file(
              new Answers.File(
                  name,
                  FileType.PDF.mediaType(),
                  pageCount,
                  (sink, _) -> document.file().input().copyTo(sink)));
    }

    bench.warnings().addAll(ofResult);
    return bench
        .answers()
        .file(
            bench
                .answers()
                .rewritten(name, pageCount, (sink, _) -> compression.write(best.quality, sink)));
  }

  private record Trial(Quality quality, SizeReport sizes) {}

  /** Halves the list, which runs from large to small. Where none fits, gives the smallest. */
  private static Trial bestThatFits(Compression compression, List<Quality> qualities, long target)
      throws IOException {
    int rounds = 32 - Integer.numberOfLeadingZeros(qualities.size());
    int share = (LAST_PERCENT - FIRST_PERCENT) / rounds;
    Trial best = null;
    for (int low = 0, high = qualities.size() - 1, from = FIRST_PERCENT;
        low <= high;
        from += share) {
      int middle = (low + high) / 2;
      Trial trial =
          new Trial(
              qualities.get(middle),
              compression.measure(qualities.get(middle), from, from + share));
      boolean fits = trial.sizes.total() <= target;
      if (fits
          || best == null
          || (best.sizes.total() > target && trial.sizes.total() < best.sizes.total())) {
        best = trial;
      }
      low = fits ? low : middle + 1;
      high = fits ? middle - 1 : high;
    }
    return Objects.requireNonNull(best);
  }

  private static void warnOfMiss(Workbench bench, long size, long target) {
    bench
        .warnings()
        .add(
            Warnings.Code.TARGET_SIZE_MISSED,
            "The smallest that "
                + bench.document().quotedName()
                + " can be made is "
                + Wording.count(size, "byte")
                + ", which is "
                + Wording.count(size - target, "byte")
                + " over the target. "
                + (bench.options().get(LEVEL) == Level.LOSSLESS
                    ? "Choose another level, or split it."
                    : "Split it, or remove pages."));
  }
}
