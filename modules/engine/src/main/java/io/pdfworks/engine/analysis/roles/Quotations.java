package io.pdfworks.engine.analysis.roles;

import io.pdfworks.engine.analysis.draft.Passage;
import io.pdfworks.engine.prose.Paragraph.Role;
import java.util.List;

/** Finds the passages that are set in from both sides of the text around them. */
final class Quotations {
  /** In ems. */
  private static final double LEAST_INSET = 1.2;

  private static final double DEEPEST_INSET = 8;

  private Quotations() {}

  static void find(List<Passage> passages) {
    for (int at = 1; at < passages.size(); at++) {
      Passage before = passages.get(at - 1);
      Passage passage = passages.get(at);
      if (passage.role() == Role.BODY
          && isInset(passage)
          && (before.role() == Role.QUOTE || leadsInto(before, passage))) {
        passage.become(Role.QUOTE);
      }
    }
  }

  private static boolean isInset(Passage passage) {
    double left = (passage.box().left() - passage.column().left()) / passage.size();
    double right = (passage.column().right() - passage.box().right()) / passage.size();
    return passage.lines().size() > 1
        && !passage.isCentred()
        && Math.min(left, right) > LEAST_INSET
        && Math.max(left, right) < DEEPEST_INSET
        && Math.abs(left - right) < 1;
  }

  private static boolean leadsInto(Passage before, Passage passage) {
    return before.role() == Role.BODY
        && before.box().left() < passage.box().left() - passage.size()
        && before.box().bottom() < passage.box().centreY();
  }
}
