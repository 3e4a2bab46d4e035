package io.pdfworks.engine.redact;

import io.pdfworks.engine.redact.marking.Hit;
import io.pdfworks.engine.redact.marking.PageBreak;
import io.pdfworks.engine.redact.marking.Targets;
import io.pdfworks.engine.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Goes through the pages in order, one ahead, so that a match can run on to the next. */
final class PageWalk {
  /**
   * @param continued the parts of matches that begin or end on another page
   */
  record Page(int number, Targets.OnPage targets, Scene scene, List<Hit> continued) {}

  private final Draft draft;
  private final List<Targets.OnPage> targets;
  private int number;
  private @Nullable Scene ahead;
  private PageBreak behind = PageBreak.NONE;

  PageWalk(Draft draft, List<Targets.OnPage> targets) {
    this.draft = draft;
    this.targets = targets;
  }

  boolean hasNext() {
    return number < targets.size();
  }

  Page next() {
    Targets.OnPage own = targets.get(number++);
    Scene scene = ahead == null ? draft.sceneOf(number) : ahead;
    boolean runsOn = hasNext() && !own.query().isEmpty() && !targets.get(number).query().isEmpty();
    ahead = runsOn ? draft.sceneOf(number + 1) : null;
    List<Hit> continued = new ArrayList<>(behind.after());
    behind =
        ahead == null
            ? PageBreak.NONE
            : PageBreak.between(scene, ahead, own.query(), draft.progress);
    continued.addAll(behind.before());
    return new Page(number, own, scene, continued);
  }
}
