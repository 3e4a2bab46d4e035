package io.pdfworks.engine.content;

import io.pdfworks.engine.cos.Cos;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** The resources of one painter. What it lacks, viewers look for in those that it is drawn by. */
final class Scope {
  private final COSDictionary resources;
  private final @Nullable Scope outer;
  private boolean borrows;

  Scope(COSDictionary painter, @Nullable Scope outer) {
    resources = Cos.child(painter, COSName.RESOURCES);
    this.outer = outer;
  }

  @Nullable COSBase find(COSName category, @Nullable COSName name, Listener listener) {
    for (Scope scope = this; scope != null && name != null; scope = scope.outer) {
      COSDictionary named = scope.resources.getCOSDictionary(category);
      if (named != null && named.containsKey(name)) {
        listener.uses(named, name);
        return named.getDictionaryObject(name);
      }
      scope.borrows = true;
    }
    return null;
  }

  /** Whether what it draws depends on who draws it. */
  boolean borrows() {
    return borrows;
  }

  List<COSDictionary> allResources() {
    List<COSDictionary> all = new ArrayList<>();
    for (Scope scope = this; scope != null; scope = scope.outer) {
      all.add(scope.resources);
    }
    return all;
  }
}
