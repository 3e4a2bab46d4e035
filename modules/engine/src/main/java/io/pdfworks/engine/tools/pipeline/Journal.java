package io.pdfworks.engine.tools.pipeline;

import io.pdfworks.engine.Result;
import io.pdfworks.engine.Warning;
import io.pdfworks.engine.run.Wording;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The warnings and artifacts of all steps. */
final class Journal {
  private final Set<Warning> warnings = new LinkedHashSet<>();
  private final List<Result.Artifact> artifacts = new ArrayList<>();
  private final Set<String> artifactNames = new HashSet<>();
  private final boolean endsProtected;

  Journal(List<Step> steps) {
    endsProtected = steps.get(steps.size() - 1).is("protect");
  }

  /**
   * @param file which of several the run was on, or null where that needs no saying
   */
  void note(Step step, @Nullable Item file, Result result) {
    for (Warning warning : result.warnings()) {
      if (!(endsProtected && warning.code().equals("protection_removed"))) {
        warn(step, file, warning);
      }
    }
    for (Result.Artifact artifact : result.artifacts()) {
      artifacts.add(
          new Result.Artifact(
              artifact.kind(),
              unused(artifact.filename()),
              artifact.mediaType(),
              artifact.content()));
    }
  }

  void warn(Step step, @Nullable Item file, Warning warning) {
    String name = file == null ? "" : Wording.quoted(file.source().name());
    String subject = warning.message().contains(name) ? "" : ", on " + name;
    warnings.add(new Warning(warning.code(), step.title() + subject + ": " + warning.message()));
  }

  /** The same answer, with all that was noted on the way to it. */
  Result appliedTo(Result answer) {
    return new Result(
        answer.filename(),
        answer.mediaType(),
        answer.size(),
        answer.pageCount(),
        answer.parts(),
        List.copyOf(artifacts),
        List.copyOf(warnings));
  }

  private String unused(String name) {
    int dot = name.contains(".") ? name.lastIndexOf('.') : name.length();
    String candidate = name;
    for (int number = 2; !artifactNames.add(candidate.toLowerCase(Locale.ROOT)); number++) {
      candidate = name.substring(0, dot) + "-" + number + name.substring(dot);
    }
    return candidate;
  }
}
