package io.pdfworks.engine.tools.pages;

import io.pdfworks.engine.assemble.Assembler;
import io.pdfworks.engine.assemble.BookmarkPolicy;
import io.pdfworks.engine.assemble.Pick;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;
import java.util.List;

/** Finds how many pages fit in a size by writing them: shared fonts make any estimate wrong. */
final class SizeFit {
  private SizeFit() {}

  /** At least one, with a warning if even that is too large. */
  static int pagesFrom(int start, Workbench bench, long maxBytes) throws IOException {
    Document document = bench.document();
    int left = document.pages().size() - start;
    int fits = 0;
    int tooMany = left + 1;
    while (fits + 1 < tooMany) {
      // Doubles until a count is too large, then halves the gap.
      int count = tooMany > left ? Math.min(Math.max(1, 2 * fits), left) : (fits + tooMany) / 2;
      List<Pick> pages = Pick.run(document, start, start + count);
      if (bench.sizeOf(Assembler.assemble(pages, BookmarkPolicy.KEEP, new Warnings()))
          <= maxBytes) {
        fits = count;
      } else {
        tooMany = count;
      }
    }
    if (fits == 0) {
      bench
          .warnings()
          .add(
              Warnings.Code.TARGET_SIZE_MISSED,
              "Some pages are larger than "
                  + Wording.size(maxBytes)
                  + " by themselves, so each of those is a part that is over the size.");
    }
    return Math.max(1, fits);
  }
}
