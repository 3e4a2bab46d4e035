package io.pdfworks.engine.tools.pipeline;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.Inputs;
import io.pdfworks.engine.Limits;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.Spelling;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.tools.Admission;
import io.pdfworks.engine.tools.Tool;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a pipeline's steps, and checks them all before the first is run. */
final class Steps {
  /**
   * More than anyone builds by hand, and few enough that one call cannot hold a worker for long.
   */
  static final int MOST = 20;

  private static final Option<JsonObject> OPTIONS =
      Option.optional(
          "options",
          new OptionType<>(
              Json.object().add("type", "object").add("additionalProperties", true),
              (value, param) -> {
                if (!value.isObject()) {
                  throw Options.invalid(param, "must be an object with the tool's options.");
                }
                return value.asObject();
              }),
          "What the tool takes when it is called alone.");
  private static final Option<List<Integer>> EXTRA_FILES =
      Option.optional(
          "extraFiles",
          OptionType.whole(1, Integer.MAX_VALUE).map((number, _) -> number - 1).list(),
          "Which of the call's files, from 1, the tool takes besides the PDF, such as a watermark's picture. They do not pass through the steps.");

  private Steps() {}

  static OptionType<List<Step>> type(List<Tool> tools) {
    Option<Tool> tool = Option.required("tool", toolOf(tools), "Any tool but “pipeline”.");
    return OptionType.object(List.of(tool, OPTIONS, EXTRA_FILES))
        .list()
        .map((given, param) -> {
          requireFew(given.size(), param);
          List<Step> steps = new ArrayList<>();
          for (Options step : given) {
            steps.add(
                new Step(
                    steps.size(),
                    step.get(tool),
                    step.find(OPTIONS).orElseGet(Json::object),
                    step.find(EXTRA_FILES).orElse(List.of())));
          }
          return steps;
        });
  }

  static void check(List<Step> steps, int fileCount, Limits limits) {
    steps.forEach(step -> checkExtras(step, fileCount));
    int flowing = flowing(steps, fileCount).size();
    if (flowing == 0) {
      throw Options.invalid(
          "steps", "name every file in “extraFiles”, which leaves none to work on. Add a PDF.");
    }
    for (Step step : steps) {
      if (step.index() > 0) {
        checkFit(steps.get(step.index() - 1), step);
      }
      ToolException refusal = refusalOf(step, flowing, limits);
      if (refusal != null) {
        throw step.blame(refusal, List.of());
      }
    }
  }

  /** The call's files that pass through the steps, by their indexes. */
  static List<Integer> flowing(List<Step> steps, int fileCount) {
    Set<Integer> extras = new HashSet<>();
    steps.forEach(step -> extras.addAll(step.extraFiles()));
    return IntStream.range(0, fileCount).filter(file -> !extras.contains(file)).boxed().toList();
  }

  private static OptionType<Tool> toolOf(List<Tool> tools) {
    List<String> slugs = tools.stream().map(tool -> tool.spec().slug()).toList();
    return new OptionType<>(
        new JsonObject(OptionType.TEXT.schema())
            .add("enum", Json.array(slugs.toArray(new String[0]))),
        (value, param) -> {
          String slug = OptionType.TEXT.reader().read(value, param);
          if (slug.equals("pipeline")) {
            throw Options.invalid(param, "cannot be a pipeline. List its steps in this one.");
          }
          if (!slugs.contains(slug)) {
            throw Options.invalid(param, "names no tool. " + Spelling.advice(slug, slugs));
          }
          return tools.get(slugs.indexOf(slug));
        });
  }

  private static void requireFew(int count, String param) {
    if (count == 0) {
      throw Options.invalid(
          param, "is empty. Give at least one, such as {\"tool\": \"compress\"}.");
    }
    if (count > MOST) {
      throw new ToolException(
          ToolException.Code.LIMIT_EXCEEDED,
          param,
          "A pipeline has " + MOST + " steps at most. Run it in two parts.");
    }
  }

  private static void checkExtras(Step step, int fileCount) {
    String param = step.param() + "." + EXTRA_FILES.name();
    ToolSpec spec = step.tool().spec();
    if (!step.extraFiles().isEmpty() && spec.inputs().extra() == Inputs.Extra.NONE) {
      throw Options.invalid(param, "cannot be given: " + spec.slug() + " takes no extra file.");
    }
    for (int file : step.extraFiles()) {
      if (file >= fileCount) {
        throw Options.invalid(
            param,
            "names file "
                + (file + 1)
                + ", but the call has "
                + Wording.count(fileCount, "file")
                + ".");
      }
    }
  }

  private static void checkFit(Step previous, Step step) {
    Inputs inputs = step.tool().spec().inputs();
    String misfit =
        switch (previous.tool().spec().gives()) {
          case PDF -> inputs.takesPdfs() ? null : "gives a PDF and no pictures";
          case PICTURES -> inputs.takesPictures() ? null : "gives pictures and no PDF";
          case DATA, DOCUMENT -> "gives no PDF";
        };
    if (misfit != null) {
      throw step.cannotFollow(previous, misfit);
    }
  }

  /**
   * How many files a later step gathers is known only in its turn. Until then, it is refused for
   * what is wrong with few and many alike.
   */
  private static @Nullable ToolException refusalOf(Step step, int flowing, Limits limits) {
    if (!step.gathers()) {
      return refusalFor(step, 1 + step.extraFiles().size(), limits);
    }
    if (step.index() == 0) {
      return refusalFor(step, flowing, limits);
    }
    ToolException few = refusalFor(step, 1, limits);
    ToolException many = refusalFor(step, step.tool().spec().inputs().maxFiles(limits), limits);
    return few != null && many != null && few.getMessage().equals(many.getMessage()) ? few : null;
  }

  private static @Nullable ToolException refusalFor(Step step, int fileCount, Limits limits) {
    try {
      Admission.check(step.tool(), step.options().toString(), fileCount, limits);
      return null;
    } catch (ToolException refusal) {
      return refusal;
    }
  }
}
