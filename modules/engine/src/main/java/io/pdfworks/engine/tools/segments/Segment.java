package io.pdfworks.engine.tools.segments;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.Facility;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.Workload;
import io.pdfworks.engine.language.Linguist;
import io.pdfworks.engine.markdown.Manuscript;
import io.pdfworks.engine.markdown.Plain;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.prose.Commonest;
import io.pdfworks.engine.run.FileNames;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.segment.Cutter;
import io.pdfworks.engine.segment.Excerpt;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A document in pieces that each stand by themselves. */
final class Segment implements Tool {
  private static final int MOST_SEGMENTS = 200_000;
  private static final int READ_PERCENT = 60;

  @Override
  public ToolSpec spec() {
    return ToolSpec.forOneFile(
            "segment",
            "Segment a document",
            "/segment-document",
            "convert",
            "Cut a document along its headings into tagged segments, for a search index or a language model.",
            Stream.of(Sizing.OPTIONS, Tagging.OPTIONS, Reading.OPTIONS)
                .flatMap(List::stream)
                .toList())
        .taking(Reading.INPUTS)
        .giving(ToolSpec.Gives.DATA);
  }

  @Override
  public void check(Options options, int fileCount) {
    Sizing.check(options);
  }

  @Override
  public List<Class<? extends Facility>> needs(Options options) {
    return Reading.needs(options);
  }

  @Override
  public Workload workload(Options options) {
    return Reading.workload(options);
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    Manuscript manuscript = Intake.read(bench);
    bench.progress().stage("segmenting", READ_PERCENT);
    List<Excerpt> excerpts = cut(manuscript, bench);
    List<String> languages = languagesOf(excerpts, bench);
    Tagging.Outcome tagging = Tagging.run(excerpts, bench);
    String title =
        manuscript.title().isEmpty() ? FileNames.title(bench.files().name(0)) : manuscript.title();
    JsonArray segments = new JsonArray();
    for (int at = 0; at < excerpts.size(); at++) {
      Excerpt excerpt = excerpts.get(at);
      List<String> path = excerpt.path();
      segments.add(
          new JsonObject()
              .add("ordinal", at + 1)
              .add("page", excerpt.page())
              .add("pageEnd", excerpt.pageEnd())
              .add("group", String.join(" > ", path))
              .add("title", path.isEmpty() ? title : path.get(path.size() - 1))
              .add("body", excerpt.body())
              .add("language", languages.get(at))
              .add("tags", Json.array(tagging.tags().get(at).toArray(new String[0]))));
    }
    return bench
        .answers()
        .json(
            bench.stemWith("segments"),
            new JsonObject().add("segments", segments).add("taggedBy", Json.value(tagging.by())));
  }

  private static List<Excerpt> cut(Manuscript manuscript, Workbench bench) {
    List<Excerpt> excerpts = new ArrayList<>();
    List<String> headless = new ArrayList<>();
    new Cutter(manuscript, Sizing.roomOf(bench.options(), bench.host()))
        .cut(
            bench.progress(),
            excerpt -> {
              if (excerpts.size() == MOST_SEGMENTS) {
                throw new ToolException(
                    ToolException.Code.LIMIT_EXCEEDED,
                    null,
                    "That would make more than "
                        + Wording.count(MOST_SEGMENTS, "segment")
                        + ", which is the limit. Make them larger, or choose fewer pages.");
              }
              excerpts.add(excerpt);
              if (excerpt.lacksHeader()) {
                headless.add(Integer.toString(excerpts.size()));
              }
            });
    if (!headless.isEmpty()) {
      bench
          .warnings()
          .add(
              Warnings.Code.HEADER_NOT_REPEATED,
              "A table's header is too large to repeat, so these segments have rows without it: "
                  + Warnings.some(headless)
                  + ". Make the segments larger.");
    }
    return excerpts;
  }

  /** The document's own language settles the segments that say little. */
  private static List<String> languagesOf(List<Excerpt> excerpts, Workbench bench) {
    Linguist linguist = new Linguist(bench.host());
    List<Linguist.Guess> guesses = new ArrayList<>();
    for (Excerpt excerpt : excerpts) {
      bench.progress().checkpoint();
      guesses.add(linguist.guess(Plain.of(excerpt.body())));
    }
    String usual =
        Commonest.of(guesses, Linguist.Guess::language, Linguist.Guess::letters, Linguist.UNKNOWN);
    return guesses.stream().map(guess -> guess.expecting(usual)).toList();
  }
}
