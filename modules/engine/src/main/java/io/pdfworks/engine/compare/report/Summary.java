package io.pdfworks.engine.compare.report;

import io.pdfworks.engine.compare.Change;
import io.pdfworks.engine.compare.Comparison;
import io.pdfworks.engine.compare.PagePair;
import io.pdfworks.engine.compare.Version;
import io.pdfworks.engine.run.PageLists;
import io.pdfworks.engine.run.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** What the report says in words. */
final class Summary {
  private Summary() {}

  static String headline(Comparison comparison) {
    if (comparison.changes().isEmpty()) {
      return comparison.isIdentical() ? "No differences" : "The same words, but the pages differ";
    }
    return Wording.count(comparison.changes().size(), "change");
  }

  static String of(Version version) {
    return Wording.quoted(version.name())
        + ", "
        + Wording.count(version.document().pages().size(), "page")
        + ", "
        + Wording.count(version.words(), "word");
  }

  static List<String> findings(Comparison comparison) {
    List<String> counts = new ArrayList<>();
    for (Change.Kind kind : Change.Kind.values()) {
      long count = comparison.changes().stream().filter(change -> change.kind() == kind).count();
      if (count > 0) {
        counts.add(count + " " + word(kind));
      }
    }
    List<String> findings = new ArrayList<>();
    if (!counts.isEmpty()) {
      findings.add(String.join(", ", counts) + ".");
    }
    List<PagePair> pairs = comparison.pages();
    name("Only in the old version: ", pairs, pair -> pair.fresh() == 0, findings);
    name("Only in the new version: ", pairs, pair -> pair.old() == 0, findings);
    name(
        "Different, and without text to compare, so shown overlaid: new ",
        pairs,
        pair -> pair.isVisual() && Report.differs(pair),
        findings);
    name(
        "The same words, in other places or another style: new ",
        pairs,
        pair -> !pair.isVisual() && pair.status() == PagePair.Status.REDRAWN,
        findings);
    return findings;
  }

  static String label(Change change) {
    String kind = word(change.kind());
    return switch (change.subject()) {
      case TEXT -> "Text " + kind;
      case IMAGE -> "Picture " + kind;
      case DRAWING -> "Drawing " + kind;
      case FIELD -> "Field " + Wording.quoted(change.name());
      case ANNOTATION -> "Annotation " + kind + " (" + change.name() + ")";
    };
  }

  private static void name(
      String what, List<PagePair> pairs, Predicate<PagePair> test, List<String> into) {
    List<Integer> pages =
        pairs.stream()
            .filter(test)
            .map(pair -> pair.fresh() > 0 ? pair.fresh() : pair.old())
            .toList();
    if (!pages.isEmpty()) {
      into.add(what + PageLists.named(pages) + ".");
    }
  }

  private static String word(Change.Kind kind) {
    return kind.name().toLowerCase(Locale.ROOT);
  }
}
