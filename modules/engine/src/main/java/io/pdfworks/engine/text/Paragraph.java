package io.pdfworks.engine.text;

import io.pdfworks.engine.text.embedding.Typeface;
import io.pdfworks.engine.text.shaping.Cluster;
import io.pdfworks.engine.text.unicode.Bidi;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Text whose directions and fonts are settled, so that any part of it can be shaped as a line. */
final class Paragraph {
  /** One line's pieces, from left to right. */
  record Part(List<Piece> pieces, Lead lead, boolean isRightToLeft) {}

  /** A shaped run. */
  record Piece(Line line, Run run, Typeface typeface, List<Cluster> clusters) {
    int[] typed(Cluster cluster) {
      return line.visible(run.start() + cluster.start(), run.start() + cluster.end());
    }
  }

  private final Lead lead;
  private final FontLibrary library;
  private final Line line;
  private final Bidi bidi;
  private final List<Run> runs;

  /** For each offset in the string, the count of characters before it. */
  private final int[] indexes;

  Paragraph(String text, Lead lead, String param, FontLibrary library) {
    this.lead = lead;
    this.library = library;
    line = new Line(text, param, library.characters);
    bidi = new Bidi(line.text, library.characters);
    runs = Itemizer.runs(line, bidi, lead.family(), library);
    indexes = new int[text.length() + 1];
    for (int at = 0; at < text.length(); at++) {
      indexes[at + 1] = indexes[at] + (Character.isHighSurrogate(text.charAt(at)) ? 0 : 1);
    }
  }

  Part whole() {
    return part(new Wrap.Range(0, indexes.length - 1));
  }

  Part part(Wrap.Range range) {
    List<Piece> pieces = new ArrayList<>();
    List<Run> within = new ArrayList<>();
    for (Run run : runs) {
      int start = Math.max(run.start(), indexes[range.start()]);
      int end = Math.min(run.end(), indexes[range.end()]);
      if (start < end) {
        within.add(new Run(start, end, run.family(), run.script(), run.level()));
      }
    }
    Bidi.reorder(within, Run::level);
    for (Run run : within) {
      if (line.visible(run.start(), run.end()).length > 0) {
        pieces.add(shape(run));
      }
    }
    return new Part(pieces, lead, bidi.isRightToLeft());
  }

  private Piece shape(Run run) {
    Typeface typeface = library.typeface(run.family(), lead.bold(), lead.italic());
    int[] text = Arrays.copyOfRange(line.text, run.start(), run.end());
    return new Piece(
        line,
        run,
        typeface,
        library.shaper(typeface.face(), run.script()).shape(text, run.isRightToLeft()));
  }
}
