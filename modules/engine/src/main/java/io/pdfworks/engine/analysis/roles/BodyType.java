package io.pdfworks.engine.analysis.roles;

import io.pdfworks.engine.analysis.draft.Passage;
import io.pdfworks.engine.prose.Look.Trait;
import io.pdfworks.engine.scene.layout.Tally;
import java.util.List;

/** How most of a document's text is set. Headings, notes and code are what differs from it. */
record BodyType(double size, boolean isBold, boolean isMonospaced, int colour) {
  static BodyType of(List<Passage> passages) {
    Tally<Double> sizes = new Tally<>();
    Tally<Integer> colours = new Tally<>();
    double all = 0;
    double bold = 0;
    double monospaced = 0;
    for (Passage passage : passages) {
      // A book about programming may have more code than prose.
      int weight = passage.length() * (passage.look().is(Trait.MONOSPACED) ? 1 : 8);
      sizes.add(passage.size(), weight);
      colours.add(passage.look().colour(), weight);
      all += weight;
      bold += passage.look().is(Trait.BOLD) ? weight : 0;
      monospaced += passage.look().is(Trait.MONOSPACED) ? weight : 0;
    }
    return new BodyType(
        sizes.commonest(10.0), bold > all / 2, monospaced > all / 2, colours.commonest(0));
  }
}
