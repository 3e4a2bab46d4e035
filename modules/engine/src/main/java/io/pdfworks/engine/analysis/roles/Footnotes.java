package io.pdfworks.engine.analysis.roles;

import io.pdfworks.engine.analysis.draft.Draft;
import io.pdfworks.engine.analysis.draft.Passage;
import io.pdfworks.engine.analysis.draft.TextLine;
import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.prose.Look.Trait;
import io.pdfworks.engine.prose.Paragraph.Role;
import io.pdfworks.engine.prose.Run;
import io.pdfworks.engine.scene.layout.Scripts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds the notes at the foot of a column, by the marks that refer to them, and reads them last.
 */
final class Footnotes {
  private static final String SIGNS = "*∗†‡§¶⋆";
  private static final int LONGEST_MARK = 3;

  private Footnotes() {}

  static void find(Draft draft, BodyType body) {
    List<Passage> passages = draft.passages();
    Set<String> references = new HashSet<>();
    passages.forEach(passage -> addReferences(passage, references));
    draft
        .cells()
        .forEach(cell -> cell.passages().forEach(passage -> addReferences(passage, references)));
    List<Passage> notes = new ArrayList<>();
    for (Passage passage : passages) {
      String mark = markOf(passage);
      Passage last = notes.isEmpty() ? null : notes.get(notes.size() - 1);
      boolean isTagged = passage.role() == Role.FOOTNOTE;
      if (!mark.isEmpty()
          && (isTagged
              || (references.contains(mark) && isAtFoot(passage, passages, draft, body)))) {
        passage.become(Role.FOOTNOTE, 0, mark);
        draft.body().remove(passage);
        notes.add(passage);
      } else if (last != null && goesOn(last, passage)) {
        draft.body().remove(passage);
        notes.set(notes.size() - 1, last.followedBy(passage));
      } else if (isTagged) {
        passage.become(Role.BODY);
      }
    }
    draft.body().addAll(notes);
  }

  static boolean startsRaised(Passage passage) {
    return passage.first().runs().get(0).look().is(Trait.RAISED);
  }

  private static void addReferences(Passage passage, Set<String> references) {
    boolean isFirst = true;
    for (TextLine line : passage.lines()) {
      for (Run run : line.runs()) {
        if (!isFirst && run.look().is(Trait.RAISED)) {
          references.addAll(List.of(run.text().replace(" ", "").split(",", -1)));
        }
        isFirst = false;
      }
    }
  }

  /** Empty where it starts with none. */
  private static String markOf(Passage passage) {
    String text = passage.first().text();
    String mark = startsRaised(passage) ? passage.first().runs().get(0).text().trim() : "";
    int end = 0;
    while (end < text.length()
        && (Scripts.isDigit(text.charAt(end)) || SIGNS.indexOf(text.charAt(end)) >= 0)) {
      end++;
    }
    mark = mark.isEmpty() ? text.substring(0, end) : mark;
    return mark.length() <= LONGEST_MARK && mark.length() < passage.length() ? mark : "";
  }

  /** Whether it is in small type, or marked as only a note is, with no larger text beneath it. */
  private static boolean isAtFoot(Passage note, List<Passage> all, Draft draft, BodyType body) {
    Box box = note.box();
    return box.bottom() > draft.page().centreY()
        && note.size() < (startsRaised(note) ? 1.02 : 0.95) * body.size()
        && all.stream()
            .noneMatch(other ->
                other.box().top() > box.bottom()
                    && other.box().sharedWidth(box) > 0
                    && other.size() > 1.05 * note.size()
                    && other.length() > 40);
  }

  private static boolean goesOn(Passage note, Passage next) {
    double gap = next.box().top() - note.box().bottom();
    return Math.abs(next.size() - note.size()) < 0.3
        && !startsRaised(next)
        && next.box().sharedWidth(note.box()) > 0
        && Math.abs(gap) < 0.6 * note.size();
  }
}
