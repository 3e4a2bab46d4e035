package io.pdfworks.engine.analysis.roles;

import io.pdfworks.engine.analysis.draft.Draft;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.structure.Outline;
import java.util.List;

/** Says what each passage is, with the whole document in view. */
public final class Roles {
  private Roles() {}

  /** Each step leaves alone what the tags or an earlier step have settled. */
  public static void cast(List<Draft> drafts, Outline outline, Progress progress) {
    BodyType body = BodyType.of(Draft.passagesOf(drafts));
    RunningLines.setAside(drafts, body, progress);
    Ornaments.setAside(drafts);
    for (Draft draft : drafts) {
      progress.checkpoint();
      Columns.measure(draft);
      draft.tables().forEach(CellAlignments::find);
      Footnotes.find(draft, body);
      Captions.find(draft);
      Listings.find(draft, body);
    }
    new Headings(body, outline).find(drafts, progress);
    Lists.find(Draft.passagesOf(drafts));
    for (Draft draft : drafts) {
      progress.checkpoint();
      Quotations.find(draft.passages());
      draft.cells().forEach(cell -> Lists.find(cell.passages()));
    }
    Sequels.find(drafts);
    TableSequels.find(drafts);
  }
}
