package io.pdfworks.engine.image.jbig2;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The earlier results that one segment names, by kind. */
final class Referred {
  private static final int MOST_SYMBOLS = 1 << 20;

  private final List<Bitmap> symbols = new ArrayList<>();
  private final Deque<CodeTable> tables = new ArrayDeque<>();
  private List<Bitmap> patterns = List.of();
  private Results.@Nullable Symbols lastDictionary;
  private @Nullable Bitmap region;

  Referred(List<Results.Result> results, Allowance allowance) {
    for (Results.Result result : results) {
      switch (result) {
        case Results.Symbols dictionary -> {
          allowance.spend(dictionary.exported().size());
          symbols.addAll(dictionary.exported());
          lastDictionary = dictionary;
        }
        case Results.Patterns dictionary -> patterns = dictionary.byGrayLevel();
        case CodeTable table -> tables.add(table);
        case Bitmap bitmap -> region = bitmap;
      }
      if (symbols.size() > MOST_SYMBOLS) {
        throw Jbig2.damaged();
      }
    }
  }

  /** The caller may add to them. */
  List<Bitmap> symbols() {
    return symbols;
  }

  List<Bitmap> patterns() {
    return patterns;
  }

  @Nullable Bitmap region() {
    return region;
  }

  Results.Symbols lastDictionary() {
    if (lastDictionary == null || lastDictionary.genericContexts().length == 0) {
      throw Jbig2.damaged();
    }
    return lastDictionary;
  }

  /** One of the standard tables from the first on or, past them, the next of the file's own. */
  CodeTable table(int choice, int firstStandard, int standardCount) {
    if (choice < standardCount) {
      return StandardTables.get(firstStandard + choice);
    }
    if (tables.isEmpty()) {
      throw Jbig2.damaged();
    }
    return tables.remove();
  }
}
