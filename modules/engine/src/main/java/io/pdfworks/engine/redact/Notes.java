package io.pdfworks.engine.redact;

import io.pdfworks.engine.redact.findings.Place;
import io.pdfworks.engine.rewrite.Rewriter;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.scene.Asides;
import io.pdfworks.engine.search.Query;

/** Drops the comments in content, and cuts what the query matches out of its notes. */
final class Notes implements Rewriter.Housekeeping {
  private final Draft draft;
  private final Query query;

  Notes(Draft draft, Query query) {
    this.draft = draft;
    this.query = query;
  }

  @Override
  public boolean tidies(Asides asides) {
    if (asides.hasJunk()) {
      draft.warnings.add(
          Warnings.Code.INPUT_REPAIRED,
          draft.input().quotedName()
              + " has stray bytes in its content. They could hide text, so they were left out. Look over the result.");
    }
    boolean tidies = !asides.isClean(note -> !query.find(note, draft.progress).isEmpty());
    draft.tally.add(Place.CONTENT_NOTES, tidies ? 1 : 0);
    return tidies;
  }

  @Override
  public String note(String text) {
    return query.without(text, draft.progress);
  }
}
