package io.pdfworks.engine.analysis.roles;

import io.pdfworks.engine.analysis.draft.Draft;
import io.pdfworks.engine.analysis.draft.Figure;
import io.pdfworks.engine.analysis.draft.Part;
import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.scene.layout.Tally;
import java.util.ArrayList;
import java.util.List;

/** Takes out of the body the logos and borders that page after page has in the same place. */
final class Ornaments {
  private static final int FEWEST_PAGES = 3;

  /** Of the page's height. */
  private static final double MARGIN = 0.2;

  private Ornaments() {}

  static void setAside(List<Draft> drafts) {
    Tally<List<Object>> seen = new Tally<>();
    drafts.forEach(draft -> inMargins(draft).forEach(figure -> seen.add(keyOf(figure), 1)));
    for (Draft draft : drafts) {
      for (Figure figure : inMargins(draft)) {
        if (seen.of(keyOf(figure)) >= Math.max(FEWEST_PAGES, drafts.size() / 4)) {
          draft.body().remove(figure);
          draft.backdrop().add(figure.picture());
        }
      }
    }
  }

  private static List<Figure> inMargins(Draft draft) {
    Box page = draft.page();
    Box middle = page.grown(-MARGIN * Math.min(page.width(), page.height()));
    List<Figure> figures = new ArrayList<>();
    for (Part part : draft.body()) {
      if (part instanceof Figure figure && !middle.holdsCentreOf(figure.box())) {
        figures.add(figure);
      }
    }
    return figures;
  }

  private static List<Object> keyOf(Figure figure) {
    return List.of(figure.likeness(), (int) figure.box().top(), (int) figure.box().width());
  }
}
