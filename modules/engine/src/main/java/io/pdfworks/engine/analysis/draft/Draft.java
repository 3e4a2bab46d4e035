package io.pdfworks.engine.analysis.draft;

import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.prose.Picture;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;

/** A page on its way to being a {@link Folio}. Parts move between its lists. */
public record Draft(
    int number,
    COSDictionary source,
    Box page,
    boolean isScan,
    List<Part> body,
    List<Passage> head,
    List<Passage> foot,
    List<Picture> backdrop) {

  public static Draft empty(int number, COSDictionary source, Box page, boolean isScan) {
    return new Draft(
        number,
        source,
        page,
        isScan,
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>());
  }

  /** Those of the body, without those in tables. */
  public List<Passage> passages() {
    List<Passage> passages = new ArrayList<>();
    for (Part part : body) {
      if (part instanceof Passage passage) {
        passages.add(passage);
      }
    }
    return passages;
  }

  public List<Tabulation> tables() {
    return body.stream().filter(Tabulation.class::isInstance).map(Tabulation.class::cast).toList();
  }

  /** Those of all its tables. */
  public List<Tabulation.Cell> cells() {
    return tables().stream().flatMap(table -> table.cells().stream()).toList();
  }

  public static List<Passage> passagesOf(List<Draft> drafts) {
    List<Passage> passages = new ArrayList<>();
    drafts.forEach(draft -> passages.addAll(draft.passages()));
    return passages;
  }

  /** Out of the body, into the head or the foot, whichever is nearer. */
  public void setAside(Passage passage) {
    body.remove(passage);
    (passage.box().centreY() < page.centreY() ? head : foot).add(passage);
  }
}
