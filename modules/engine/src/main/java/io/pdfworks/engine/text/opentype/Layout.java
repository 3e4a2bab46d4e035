package io.pdfworks.engine.text.opentype;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** A {@code GSUB} or {@code GPOS} table: scripts name features, and features name lookups. */
public final class Layout {
  enum Kind {
    SUBSTITUTIONS(5),
    POSITIONS(7);

    /** The type of its contextual lookups. Chained ones and extensions have the next two. */
    final int contextType;

    Kind(int contextType) {
      this.contextType = contextType;
    }
  }

  final Kind kind;
  final GlyphClasses classes;
  private final Table table;
  private final Map<Integer, Lookup> lookups = new HashMap<>();

  Layout(Table table, Kind kind, GlyphClasses classes) {
    this.table = table;
    this.kind = kind;
    this.classes = classes;
  }

  /** The lookups of those features that the font has for the script, in the font's order. */
  public Stage stage(String script, List<Feature> features) {
    Table language = defaultLanguage(script);
    Table featureList = table.link(6);
    SortedMap<Integer, Stage.Step> steps = new TreeMap<>();
    for (int i = 0; i < language.u16(4); i++) {
      int record = 2 + 6 * language.u16(6 + 2 * i);
      for (Feature feature : features) {
        Table indexes =
            featureList.hasTag(record, feature.tag()) ? featureList.link(record + 4) : Table.ABSENT;
        for (int k = 0; k < indexes.u16(2); k++) {
          int index = indexes.u16(4 + 2 * k);
          steps.putIfAbsent(index, new Stage.Step(lookup(index), feature));
        }
      }
    }
    return new Stage(this, new ArrayList<>(steps.values()));
  }

  Lookup lookup(int index) {
    return lookups.computeIfAbsent(index, _ -> new Lookup(table.link(8).item(0, index), kind));
  }

  private Table defaultLanguage(String script) {
    Table scripts = table.link(4);
    for (String tag : List.of(script, "DFLT")) {
      for (int i = 0; i < scripts.u16(0); i++) {
        if (scripts.hasTag(2 + 6 * i, tag)) {
          return scripts.link(6 + 6 * i).link(0);
        }
      }
    }
    return Table.ABSENT;
  }
}
