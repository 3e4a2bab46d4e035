package io.pdfworks.engine.analysis.roles;

import io.pdfworks.engine.analysis.draft.Draft;
import io.pdfworks.engine.analysis.draft.Part;
import io.pdfworks.engine.analysis.draft.Passage;
import io.pdfworks.engine.analysis.draft.TextLine;
import io.pdfworks.engine.prose.Look.Trait;
import io.pdfworks.engine.prose.Paragraph.Role;
import io.pdfworks.engine.scene.layout.Markers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Finds code, and makes one passage of each listing. */
final class Listings {
  /** In ems: two empty lines. */
  private static final double WIDEST_GAP = 3.2;

  private Listings() {}

  static void find(Draft draft, BodyType body) {
    if (body.isMonospaced() && !readsLikeCode(draft.passages())) {
      return;
    }
    List<Part> parts = new ArrayList<>();
    List<Passage> listing = new ArrayList<>();
    for (Part part : draft.body()) {
      Passage code = part instanceof Passage passage && isCode(passage) ? passage : null;
      if (!listing.isEmpty()
          && (code == null || !isBeneath(code, listing.get(listing.size() - 1)))) {
        parts.add(joined(listing));
        listing.clear();
      }
      if (code == null) {
        parts.add(part);
      } else {
        listing.add(code);
      }
    }
    if (!listing.isEmpty()) {
      parts.add(joined(listing));
    }
    draft.body().clear();
    draft.body().addAll(parts);
  }

  private static boolean isCode(Passage passage) {
    return passage.role() == Role.CODE
        || (passage.role() == Role.BODY
            && passage.share(Trait.MONOSPACED) > 0.9
            && !Markers.isBullet(passage.first().opening()));
  }

  /** A letter from a typewriter has few such signs. */
  private static boolean readsLikeCode(List<Passage> passages) {
    long signs = 0;
    long lines = 0;
    for (Passage passage : passages) {
      signs += passage.text().chars().filter(c -> "{}=<>[]_".indexOf(c) >= 0).count();
      lines += passage.lines().size();
    }
    return 4 * signs > lines;
  }

  /** Or beside it, as a comment is. */
  private static boolean isBeneath(Passage lower, Passage upper) {
    double gap = lower.box().top() - upper.box().bottom();
    return gap < WIDEST_GAP * upper.size()
        && lower.box().bottom() > upper.box().top()
        && (lower.column().sharedWidth(upper.column()) > 0
            || lower.box().sharedHeight(upper.box()) > 0);
  }

  private static Passage joined(List<Passage> listing) {
    List<TextLine> pieces = new ArrayList<>();
    listing.forEach(passage -> pieces.addAll(passage.lines()));
    pieces.sort(
        Comparator.comparingDouble((TextLine line) -> Math.floor(line.base()))
            .thenComparingDouble(TextLine::left));
    List<TextLine> lines = new ArrayList<>();
    pieces.forEach(piece -> Passage.addLine(lines, piece));
    Passage code = new Passage(lines, listing.get(0).tag());
    code.setColumn(listing.get(0).column().union(code.box()));
    code.become(Role.CODE);
    return code;
  }
}
