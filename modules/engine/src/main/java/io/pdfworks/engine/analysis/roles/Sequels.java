package io.pdfworks.engine.analysis.roles;

import io.pdfworks.engine.analysis.draft.Draft;
import io.pdfworks.engine.analysis.draft.Passage;
import io.pdfworks.engine.analysis.draft.Tag;
import io.pdfworks.engine.analysis.draft.TextLine;
import io.pdfworks.engine.prose.Paragraph.Role;
import io.pdfworks.engine.scene.layout.Scripts;
import java.util.List;

/** Finds the paragraphs that a column, a page or a figure cuts in two. */
final class Sequels {
  /** In ems. What is narrower is a label, and does not flow. */
  private static final double NARROWEST = 9;

  private Sequels() {}

  static void find(List<Draft> drafts) {
    Passage last = null;
    int lastPage = 0;
    for (Draft draft : drafts) {
      for (Passage passage : draft.passages()) {
        if (passage.role() == Role.FOOTNOTE
            || passage.role() == Role.CAPTION
            || passage.is(TextLine.Kind.TURNED)) {
          continue;
        }
        if (last != null
            && draft.number() - lastPage <= 1
            && draft.number() >= lastPage
            && goesOn(last, passage, draft.number() > lastPage)) {
          last.goOnIn(passage);
        }
        last = passage;
        lastPage = draft.number();
      }
    }
  }

  private static boolean goesOn(Passage first, Passage rest, boolean isOverleaf) {
    boolean flows = first.role() == Role.BODY || first.role() == Role.QUOTE || first.isItem();
    if (!flows
        || !rest.marker().isEmpty()
        || first.is(TextLine.Kind.ENTERED)
        || rest.is(TextLine.Kind.ENTERED)) {
      return false;
    }
    boolean isElsewhere = isOverleaf || rest.box().top() < first.box().top();
    Tag tag = first.tag();
    if (isElsewhere && tag != null && tag.equals(rest.tag())) {
      return true;
    }
    double size = first.size();
    double step = first.is(TextLine.Kind.SCANNED) ? 0.25 : 0.04;
    if (rest.role() != Role.BODY
        || Math.abs(rest.size() - size) > step * size
        || first.endsSentence()
        || first.hasLeader()
        || first.last().width() < NARROWEST * size) {
      return false;
    }
    char opening = rest.first().text().charAt(0);
    double spare = first.after(first.last()) - rest.first().firstWord();
    if (Scripts.isSmall(opening)) {
      return (spare < 4 * size
              || (first.lines().size() > 1 && first.box().width() - first.last().width() < size))
          && (isElsewhere || first.lines().size() > 1);
    }
    boolean isIndented =
        rest.lines().size() > 1
            && rest.before(rest.first()) - rest.before(rest.lines().get(1)) > size / 2;
    return isElsewhere
        && spare < size
        && !isIndented
        && first.lines().size() > 1
        && first.look().equals(rest.look())
        && (rest.lines().size() > 1 || rest.endsSentence());
  }
}
