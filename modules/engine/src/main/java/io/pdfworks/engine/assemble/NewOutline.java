package io.pdfworks.engine.assemble;

import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSObject;
import org.jspecify.annotations.Nullable;

/** Bookmarks that a tool lists in reading order, each with its level. */
public final class NewOutline {
  private final OutlineBuilder builder = new OutlineBuilder();
  private final List<OutlineBuilder.Item> path = new ArrayList<>(List.of(builder.root()));

  /** The level is 1 at the top, and at most one more than the last. Takes the entries over. */
  public void add(int level, COSDictionary entries, boolean open) {
    while (path.size() > level) {
      path.remove(path.size() - 1);
    }
    path.add(builder.add(path.get(level - 1), entries, open));
  }

  /** The catalog's /Outlines; null if there are no bookmarks. */
  public @Nullable COSObject finish() {
    return builder.finish();
  }
}
