package io.pdfworks.engine.tables;

import io.pdfworks.engine.scene.Glyph;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A cell with its words. The row and the column count from 0. */
record Plot(int row, int column, int rowSpan, int columnSpan, List<Scrap> scraps) {
  boolean isEmpty() {
    return scraps.isEmpty();
  }

  /** From the top down, each with its words in the order of reading. */
  List<List<Scrap>> lines() {
    Map<Integer, List<Scrap>> byLine = new LinkedHashMap<>();
    scraps.stream()
        .sorted(Comparator.comparingInt(Scrap::order))
        .forEach(scrap -> byLine.computeIfAbsent(scrap.line(), _ -> new ArrayList<>()).add(scrap));
    List<List<Scrap>> lines = new ArrayList<>(byLine.values());
    if (scraps.stream().anyMatch(Scrap::isTurned)) {
      lines.sort(Comparator.comparingDouble(Plot::placeAcross));
      return lines;
    }
    List<List<Scrap>> level = new ArrayList<>();
    for (Tier tier : Tier.of(lines.stream().map(Phrase::of).toList())) {
      level.add(tier.phrases().stream().flatMap(phrase -> phrase.scraps().stream()).toList());
    }
    return level;
  }

  List<Phrase> phrases() {
    return lines().stream().flatMap(line -> Phrase.ofLine(line).stream()).toList();
  }

  String text() {
    return scraps.stream().map(Scrap::text).collect(Collectors.joining(" ")).trim();
  }

  /** Lines that are read upwards follow each other to the right, and the others to the left. */
  private static double placeAcross(List<Scrap> line) {
    Scrap first = line.get(0);
    List<Glyph> glyphs = first.word().glyphs();
    boolean runsDown = glyphs.get(0).show().baseline().directionY() < -0.5;
    return runsDown ? -first.box().centreX() : first.box().centreX();
  }
}
