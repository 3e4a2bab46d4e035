package io.pdfworks.engine.redact;

import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.redact.findings.Tally;
import io.pdfworks.engine.redact.marking.Targets;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.search.Needle;
import io.pdfworks.engine.search.Query;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Says what the query did not find. Warnings are kept with a job, so none repeats a term. */
final class Misses {
  private Misses() {}

  /** Refuses a run that has nothing to remove, and gives how many needles matched nothing. */
  static int judge(Draft draft, Targets targets, Unsearched unsearched, int spared) {
    Query query = targets.query();
    if (targets.regions().isEmpty() && query.matched().isEmpty()) {
      String advice =
          unsearched.isEmpty() ? "Check the spelling, or mark a region." : unsearched.explanation();
      throw draft
          .input()
          .refusal(
              ToolException.Code.NO_MATCHES, "has no match, so nothing was redacted. " + advice);
    }
    boolean removedAny =
        draft.tally.total(Tally.Kind.MATCHES) > 0
            || Redaction.SCRUBBED.stream().anyMatch(place -> draft.tally.in(place) > 0);
    if (targets.regions().isEmpty() && spared > 0 && !removedAny) {
      throw draft
          .input()
          .refusal(
              ToolException.Code.NO_MATCHES,
              "has no match but those that “except” leaves alone, so nothing was redacted.");
    }
    return warn(query, unsearched, draft.warnings);
  }

  static int warn(Query query, Unsearched unsearched, Warnings warnings) {
    unsearched.warn(warnings);
    Set<Needle> matched = query.matched();
    List<Needle> missed = query.needles().stream().filter(each -> !matched.contains(each)).toList();
    if (!missed.isEmpty()) {
      List<String> names = missed.stream().map(needle -> named(needle, query)).toList();
      boolean wasTyped = missed.stream().anyMatch(needle -> needle.kind() != Needle.Kind.PRESET);
      warnings.add(
          Warnings.Code.TERM_NOT_FOUND,
          "Nothing matches " + Warnings.some(names) + (wasTyped ? ". Check the spelling." : "."));
    }
    return missed.size();
  }

  private static String named(Needle needle, Query query) {
    if (needle.kind() == Needle.Kind.PRESET) {
      return "the preset “"
          + query.presets().get(needle.index()).name().toLowerCase(Locale.ROOT)
          + "”";
    }
    return needle.kind().name().toLowerCase(Locale.ROOT) + " " + (needle.index() + 1);
  }
}
