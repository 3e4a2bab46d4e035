package io.pdfworks.engine.analysis.roles;

import io.pdfworks.engine.analysis.draft.Draft;
import io.pdfworks.engine.analysis.draft.Figure;
import io.pdfworks.engine.analysis.draft.Part;
import io.pdfworks.engine.analysis.draft.Passage;
import io.pdfworks.engine.analysis.draft.TextLine;
import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.prose.Paragraph.Role;
import io.pdfworks.engine.run.Progress;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the heads and feet of pages: what recurs in their margins, and their numbers. */
final class RunningLines {
  /** Of the page's height. LaTeX sets its page numbers this far in. */
  private static final double DEEPEST = 0.19;

  /** The same, for what has only its place to speak for it. */
  private static final double MARGIN = 0.1;

  /** Left and right pages differ, and a chapter's first page has no head. */
  private static final int PAGES_TO_COMPARE = 4;

  private static final int MOST_IN_MARGINS = 24;
  private static final int MOST_LINES = 4;
  private static final double SAME_HEIGHT = 4;

  private RunningLines() {}

  static void setAside(List<Draft> drafts, BodyType body, Progress progress) {
    List<List<Passage>> candidates = drafts.stream().map(RunningLines::inMargins).toList();
    Set<Passage> running = new HashSet<>();
    for (int page = 0; page < drafts.size(); page++) {
      progress.checkpoint();
      for (Passage passage : candidates.get(page)) {
        long twins = near(page, candidates).filter(other -> isTwin(passage, other)).count();
        // Slides that share a title follow each other, but hardly all through.
        int needed =
            isProminent(passage, body)
                ? Integer.MAX_VALUE
                : passage.endsSentence() && drafts.size() > 3 ? 2 : 1;
        if (twins >= needed || PageNumbers.isOne(passage, drafts.get(page))) {
          running.add(passage);
        }
      }
    }
    for (int page = 0; page < drafts.size(); page++) {
      Draft draft = drafts.get(page);
      List<Passage> known =
          Stream.concat(candidates.get(page).stream(), near(page, candidates))
              .filter(running::contains)
              .toList();
      List<Passage> found = new ArrayList<>(candidates.get(page));
      found.removeIf(
          passage -> !running.contains(passage) && !isInLineWith(known, passage, draft, body));
      boolean isSettled = false;
      while (!isSettled) {
        isSettled = !found.removeIf(passage -> !isOutermost(passage, draft, found));
      }
      // Where that is all there is, it is what the page has to say.
      if (found.size() < draft.body().size()
          || (found.stream().allMatch(passage -> PageNumbers.isOne(passage, draft))
              && drafts.size() > 1)) {
        found.forEach(draft::setAside);
      }
    }
  }

  private static List<Passage> inMargins(Draft draft) {
    return draft.passages().stream()
        .filter(
            passage -> depthOf(passage, draft) < DEEPEST && passage.lines().size() <= MOST_LINES)
        .filter(passage -> !passage.is(TextLine.Kind.ENTERED) && passage.role() == Role.BODY)
        .sorted(Comparator.comparingDouble(passage -> depthOf(passage, draft)))
        .limit(MOST_IN_MARGINS)
        .sorted(Comparator.comparingInt(draft.body()::indexOf))
        .toList();
  }

  private static Stream<Passage> near(int page, List<List<Passage>> candidates) {
    return IntStream.range(
            Math.max(0, page - PAGES_TO_COMPARE),
            Math.min(candidates.size(), page + PAGES_TO_COMPARE + 1))
        .filter(other -> other != page)
        .boxed()
        .flatMap(other -> candidates.get(other).stream());
  }

  private static boolean isTwin(Passage one, Passage other) {
    return isAsHigh(one, other)
        && !Captions.startsLikeOne(one)
        && !Footnotes.startsRaised(one)
        && PageNumbers.without(one.text()).equals(PageNumbers.without(other.text()));
  }

  private static boolean isAsHigh(Passage one, Passage other) {
    double slack = one.is(TextLine.Kind.SCANNED) ? 4 * SAME_HEIGHT : SAME_HEIGHT;
    return Math.abs(one.box().top() - other.box().top()) < slack
        && Math.abs(one.size() - other.size()) < slack / 3;
  }

  private static boolean isProminent(Passage passage, BodyType body) {
    return passage.size() > 1.3 * body.size() && passage.size() > 12;
  }

  /** A section's name changes from page to page, but stands where the other running lines do. */
  private static boolean isInLineWith(
      List<Passage> known, Passage passage, Draft draft, BodyType body) {
    return passage.lines().size() == 1
        && !isProminent(passage, body)
        && !Footnotes.startsRaised(passage)
        && known.stream()
            .anyMatch(other ->
                isAsHigh(passage, other)
                    && (depthOf(passage, draft) < MARGIN || draft.body().contains(other)));
  }

  /** Whether no text that stays lies between it and the edge, or hard against it. */
  private static boolean isOutermost(Passage passage, Draft draft, List<Passage> going) {
    Box box = passage.box();
    boolean isHead = box.centreY() < draft.page().centreY();
    boolean isDeep = depthOf(passage, draft) > MARGIN;
    for (Part part : draft.body()) {
      boolean stays =
          !(part instanceof Figure)
              && !going.contains(part)
              && !(part instanceof Passage other && other.is(TextLine.Kind.TURNED));
      boolean isFurtherOut =
          isHead ? part.box().bottom() < box.centreY() : part.box().top() > box.centreY();
      if (stays
          && isDeep
          && (isFurtherOut || part.box().sharedHeight(box) > -0.6 * passage.size())) {
        return false;
      }
    }
    return true;
  }

  private static double depthOf(Passage passage, Draft draft) {
    double height = draft.page().height();
    return Math.min(passage.box().bottom(), height - passage.box().top()) / height;
  }
}
