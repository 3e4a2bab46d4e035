package io.pdfworks.engine.analysis.roles;

import io.pdfworks.engine.analysis.draft.Draft;
import io.pdfworks.engine.analysis.draft.Part;
import io.pdfworks.engine.analysis.draft.Passage;
import io.pdfworks.engine.analysis.draft.TextLine;
import io.pdfworks.engine.prose.Look.Trait;
import io.pdfworks.engine.prose.Paragraph.Role;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.scene.layout.Markers;
import io.pdfworks.engine.scene.layout.Scripts;
import io.pdfworks.engine.structure.Outline;
import java.util.List;

/** Finds the headings: short passages that stand out from the text which they lead into. */
final class Headings {
  private static final int LONGEST = 200;
  private static final int LONGEST_AT_BODY_SIZE = 120;
  private static final int MOST_LINES = 4;
  private static final double LARGER = 1.12;

  /** The size of recognized text is a guess, line by line. */
  private static final double LARGER_IN_SCANS = 1.4;

  /** So many alike in a row are a list of names, or the points of a slide. */
  private static final int LONGEST_ROW = 3;

  private final BodyType body;
  private final Bookmarks bookmarks;

  Headings(BodyType body, Outline outline) {
    this.body = body;
    bookmarks = new Bookmarks(outline);
  }

  void find(List<Draft> drafts, Progress progress) {
    boolean areTagged =
        Draft.passagesOf(drafts).stream().filter(passage -> passage.role() == Role.HEADING).count()
            > 1;
    HeadingLevels levels = new HeadingLevels();
    for (Draft draft : drafts) {
      progress.checkpoint();
      joinBrokenTitles(draft.body());
      List<Part> parts = draft.body();
      for (int at = 0; at < parts.size(); at++) {
        if (parts.get(at) instanceof Passage passage
            && passage.role() == Role.BODY
            && isShort(passage)) {
          int depth = bookmarks.levelOf(passage, draft);
          if (areTagged && passage.tag() != null) {
            if (isLarger(passage, LARGER * body.size()) && isTitle(passage, drafts)) {
              passage.become(Role.HEADING, 1, "");
            }
          } else if (depth > 0 || (standsOut(passage) && leadsIn(at, parts))) {
            levels.add(passage, depth, draft.number());
          }
        }
      }
    }
    levels.assign();
  }

  /** Word tags a title as a plain paragraph. */
  private static boolean isTitle(Passage passage, List<Draft> drafts) {
    List<Passage> first = drafts.get(0).passages();
    return first.contains(passage)
        && first.stream().noneMatch(other -> other.size() > passage.size());
  }

  private static boolean isShort(Passage passage) {
    return passage.length() <= LONGEST
        && passage.lines().size() <= MOST_LINES
        && (passage.is(TextLine.Kind.PRINTED) || passage.is(TextLine.Kind.SCANNED))
        && !passage.hasLeader()
        && !Markers.isBullet(passage.first().opening());
  }

  private boolean standsOut(Passage passage) {
    String text = passage.text();
    long letters = text.chars().filter(c -> Scripts.isLetter((char) c)).count();
    char last = text.charAt(text.length() - 1);
    if (letters < 2
        || 3 * letters < text.length()
        || "-–—".indexOf(text.charAt(0)) >= 0
        || ",;".indexOf(last) >= 0
        || text.contains("@")
        || text.contains("://")
        || text.contains(" = ")) {
      return false;
    }
    if (isLarger(passage, body.size())) {
      return last != '.'
          || (passage.lines().size() == 1 && text.length() < LONGEST_AT_BODY_SIZE / 2);
    }
    boolean isNumbered = HeadingLevels.depthOfNumber(passage) > 0;
    if (passage.size() < 0.88 * body.size()
        || passage.length() > LONGEST_AT_BODY_SIZE
        || passage.lines().size() > 2
        || Scripts.isSmall(text.charAt(0))
        || (last == '.' && !isNumbered)) {
      return false;
    }
    return (passage.share(Trait.BOLD) > 0.9 && !body.isBold())
        || (passage.isInCapitals() && letters > 5 && (isNumbered || passage.isCentred()))
        || (isNumbered
            && HeadingLevels.depthOfNumber(passage) > 1
            && last != '.'
            && (passage.share(Trait.ITALIC) > 0.7 || passage.look().colour() != body.colour()));
  }

  private static boolean isLarger(Passage passage, double than) {
    return passage.size() > (passage.is(TextLine.Kind.SCANNED) ? LARGER_IN_SCANS : LARGER) * than;
  }

  /** Whether it has its line to itself, and something plainer soon follows. */
  private boolean leadsIn(int at, List<Part> parts) {
    Passage passage = (Passage) parts.get(at);
    int alike = 1;
    for (int way = -1; way <= 1; way += 2) {
      for (int other = at + way;
          other >= 0 && other < parts.size() && parts.get(other) instanceof Passage next;
          other += way) {
        if (other == at + way
            && next.first().isLevelWith(passage.first())
            && next.box().sharedWidth(passage.column()) > 0
            && !isLarger(passage, next.size())) {
          return false;
        }
        if (!isAlike(passage, next) || alike >= LONGEST_ROW) {
          break;
        }
        if (way > 0 && !standsOut(next)) {
          return false;
        }
        alike += HeadingLevels.depthOfNumber(next) == HeadingLevels.depthOfNumber(passage) ? 1 : 0;
      }
    }
    boolean isLast =
        at + 1 == parts.size()
            || (parts.get(at + 1) instanceof Passage next && next.role() == Role.FOOTNOTE);
    return alike < LONGEST_ROW
        && !(isLast
            && at > 0
            && !isLarger(passage, LARGER * body.size())
            && HeadingLevels.depthOfNumber(passage) == 0);
  }

  private static boolean isAlike(Passage one, Passage other) {
    return Math.abs(one.size() - other.size()) < 0.3
        && one.look().is(Trait.BOLD) == other.look().is(Trait.BOLD)
        && one.look().is(Trait.ITALIC) == other.look().is(Trait.ITALIC)
        && one.isInCapitals() == other.isInCapitals()
        && one.look().colour() == other.look().colour();
  }

  /** A title's lines are broken by hand, which the layout takes for the ends of paragraphs. */
  private void joinBrokenTitles(List<Part> parts) {
    for (int at = parts.size() - 1; at > 0; at--) {
      if (parts.get(at - 1) instanceof Passage upper
          && parts.get(at) instanceof Passage lower
          && upper.role() == Role.BODY
          && lower.role() == Role.BODY
          && upper.tag() == null
          && upper.size() > 1.3 * body.size()
          && isAlike(upper, lower)
          && isShort(upper)
          && isShort(lower)
          && upper.lines().size() + lower.lines().size() <= LONGEST_ROW
          && !upper.endsSentence()
          && !Markers.isMarker(lower.first().opening())
          && upper.box().sharedWidth(lower.box()) > 0
          && Math.abs(lower.box().top() - upper.box().bottom()) < 0.3 * upper.size()
          && !(at > 1
              && parts.get(at - 2) instanceof Passage before
              && isAlike(before, upper)
              && before.lines().size() + upper.lines().size() + lower.lines().size()
                  > LONGEST_ROW)) {
        parts.set(at - 1, upper.followedBy(lower));
        parts.remove(at);
      }
    }
  }
}
