package io.pdfworks.engine.analysis.roles;

import io.pdfworks.engine.analysis.draft.Count;
import io.pdfworks.engine.analysis.draft.Passage;
import io.pdfworks.engine.analysis.draft.TextLine;
import io.pdfworks.engine.prose.Look;
import io.pdfworks.engine.prose.Paragraph.Role;
import io.pdfworks.engine.prose.Run;
import io.pdfworks.engine.scene.layout.Markers;
import io.pdfworks.engine.scene.layout.Scripts;
import io.pdfworks.engine.scene.layout.Word;
import java.util.ArrayList;
import java.util.List;

/** Finds the items of lists by their markers, and how deep each lies by where it starts. */
final class Lists {
  /** How many passages may lie between two items of one list. */
  private static final int FARTHEST_SIBLING = 14;

  private static final int DEEPEST = 9;

  /** In ems. */
  private static final double FLUSH = 0.6;

  /** A list that is still going on, and where its markers start and end. */
  private record Open(double start, double end, String marker) {}

  private Lists() {}

  static void find(List<Passage> passages) {
    List<String> markers = passages.stream().map(Lists::markerOf).toList();
    List<Open> open = new ArrayList<>();
    for (int at = 0; at < passages.size(); at++) {
      Passage passage = passages.get(at);
      String marker = markers.get(at);
      double start = passage.before(passage.first());
      if (!marker.isEmpty()
          && (passage.isItem()
              || Markers.isBullet(marker)
              || (marker.charAt(0) == Word.UNKNOWN && !open.isEmpty())
              || hangs(passage)
              || hasSibling(at, markers))) {
        int depth =
            nest(
                new Open(start, start + passage.first().firstWord(), marker),
                open,
                FLUSH * passage.size());
        passage.become(
            Count.of(marker).isEmpty() ? Role.BULLETED : Role.NUMBERED,
            Math.min(DEEPEST, passage.isItem() ? passage.level() : depth),
            marker);
      } else if (passage.isItem()) {
        passage.become(Role.BULLETED, passage.level(), "");
      } else if (passage.role() == Role.HEADING) {
        open.clear();
      } else if (passage.role() == Role.BODY) {
        open.removeIf(list -> start < list.start() + FLUSH * passage.size());
      }
    }
  }

  /** Empty where it starts with nothing that could be one. */
  private static String markerOf(Passage passage) {
    if ((passage.role() != Role.BODY && !passage.isItem())
        || passage.is(TextLine.Kind.ENTERED)
        || passage.hasLeader()) {
      return "";
    }
    String opening = passage.first().opening();
    String marker = Count.wideMarkerOf(opening);
    if (Markers.isBullet(opening)) {
      marker = opening.substring(0, 1);
    } else if (Markers.isMarker(opening)
        || (passage.isItem() && opening.length() == 1 && !Scripts.isLetter(opening.charAt(0)))) {
      marker = opening;
    } else if (opening.length() == 1
        && (opening.charAt(0) == Word.UNKNOWN || isInOwnFont(passage))) {
      marker = opening;
    }
    return marker.length() < passage.first().text().length() ? marker : "";
  }

  /** A font of symbols may call its triangle a letter. */
  private static boolean isInOwnFont(Passage passage) {
    List<Run> runs = passage.first().runs();
    Look first = runs.get(0).look();
    return runs.size() > 1
        && runs.get(0).text().trim().length() == 1
        && !Scripts.isDigit(runs.get(0).text().charAt(0))
        && !first.family().equals(passage.look().family())
        && first.size() < passage.size();
  }

  private static boolean hangs(Passage passage) {
    if (passage.lines().size() < 2) {
      return false;
    }
    double indent = passage.before(passage.lines().get(1)) - passage.before(passage.first());
    return Math.abs(indent - passage.first().hang()) < 0.3 * passage.size();
  }

  private static boolean hasSibling(int at, List<String> markers) {
    String marker = markers.get(at);
    boolean counts = !Count.of(marker).isEmpty();
    for (int other = Math.max(0, at - FARTHEST_SIBLING);
        other < Math.min(markers.size(), at + FARTHEST_SIBLING + 1);
        other++) {
      String its = markers.get(other);
      if (other != at
          && !its.isEmpty()
          && (counts
              ? Count.follows(other < at ? its : marker, other < at ? marker : its)
              : its.equals(marker) || (other == at - 1 && Markers.isBullet(its)))) {
        return true;
      }
    }
    return false;
  }

  /** Numbers may be flush at their ends, and a list may go on in a column of another width. */
  private static int nest(Open item, List<Open> open, double flush) {
    int depth = open.size();
    for (int at = open.size() - 1; at >= 0; at--) {
      Open list = open.get(at);
      if (Count.follows(list.marker(), item.marker())) {
        depth = at;
        break;
      }
      boolean isFlush =
          Math.abs(item.start() - list.start()) < flush
              || Math.abs(item.end() - list.end()) < flush / 2;
      boolean startsInnerList =
          at == open.size() - 1
              && !Count.of(list.marker()).isEmpty()
              && Count.of(item.marker()).stream()
                  .anyMatch(count ->
                      count.value() == 1
                          && Count.of(list.marker()).stream()
                              .noneMatch(outer -> outer.pattern().equals(count.pattern())));
      if (isFlush ? !startsInnerList : item.start() < list.start()) {
        depth = at;
      }
    }
    open.subList(depth, open.size()).clear();
    open.add(item);
    return depth + 1;
  }
}
