package io.pdfworks.engine.run;

import io.pdfworks.engine.options.PageRanges;
import java.util.Collection;

/** Pages in a message. */
public final class PageLists {
  private PageLists() {}

  /** {@code page 3}, or {@code pages 1-4, 9}. They count from 1. */
  public static String named(Collection<Integer> pages) {
    return (pages.size() == 1 ? "page " : "pages ")
        + PageRanges.describe(pages.stream().map(page -> page - 1).toList()).replace(",", ", ");
  }
}
