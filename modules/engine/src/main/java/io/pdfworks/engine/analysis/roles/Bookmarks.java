package io.pdfworks.engine.analysis.roles;

import io.pdfworks.engine.analysis.draft.Draft;
import io.pdfworks.engine.analysis.draft.Passage;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.structure.Outline;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSName;

/** Knows a heading by the bookmark that leads to its page and has its words. */
final class Bookmarks {
  private final Outline outline;
  private final Set<Integer> matched = new HashSet<>();

  Bookmarks(Outline outline) {
    this.outline = outline;
  }

  /** From 1, or 0 where no bookmark names it. Each bookmark names one passage. */
  int levelOf(Passage passage, Draft draft) {
    List<Outline.Bookmark> here = outline.on(draft.source());
    String words = here.isEmpty() ? "" : PageNumbers.without(passage.text());
    for (int at = 0; at < here.size() && words.length() > 1; at++) {
      Outline.Bookmark bookmark = here.get(at);
      if (bookmark.page() != null
          && words.equals(PageNumbers.without(Text.of(bookmark.item().getItem(COSName.TITLE))))
          && matched.add(bookmark.index())) {
        return bookmark.level();
      }
    }
    return 0;
  }
}
