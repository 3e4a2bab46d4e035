package io.pdfworks.engine.text;

import io.pdfworks.engine.Host;
import io.pdfworks.engine.text.embedding.Pen;
import io.pdfworks.engine.text.embedding.Subset;
import io.pdfworks.engine.text.embedding.Typeface;
import io.pdfworks.engine.text.shaping.Cluster;
import io.pdfworks.engine.text.unicode.Bidi;
import io.pdfworks.engine.write.LateObject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSDictionary;

/** Sets the lines of one output file, and collects the fonts that they need. */
public final class Typesetter {
  /** Noto Sans's. A line is never less tall, so that lines in most scripts share a baseline. */
  private static final int LEAST_ASCENT = 1069;

  private static final int LEAST_DESCENT = 293;

  private record NamedSubset(String name, Subset subset) {}

  private final FontLibrary library;
  private final COSDictionary fonts = new COSDictionary();
  private final Map<Typeface, NamedSubset> subsets = new HashMap<>();

  public Typesetter(Host host) {
    this(new FontLibrary(host));
  }

  private Typesetter(FontLibrary library) {
    this.library = library;
  }

  /** One with no glyphs in use yet, which shares the fonts that this one has loaded. */
  public Typesetter forAnotherFile() {
    return new Typesetter(library);
  }

  /**
   * Tabs and line breaks become spaces.
   *
   * @param param the option to blame for a character that cannot be drawn
   */
  public TextLine set(String text, boolean bold, String param) {
    Line line = new Line(text, param, library.characters);
    Bidi bidi = new Bidi(line.text, library.characters);
    List<TextLine.Span> spans = new ArrayList<>();
    Pen pen = new Pen();
    int ascent = LEAST_ASCENT;
    int descent = LEAST_DESCENT;
    for (Run run : Itemizer.runs(line, bidi, library)) {
      if (line.visible(run.start(), run.end()).length > 0) {
        Typeface typeface = library.typeface(run.family(), bold);
        spans.add(setRun(line, run, typeface, pen));
        ascent = Math.max(ascent, typeface.face().ascent());
        descent = Math.max(descent, typeface.face().descent());
      }
    }
    return new TextLine(spans, pen.width(), ascent, descent, bidi.isRightToLeft());
  }

  /**
   * The {@code /Font} resources of every line that is set here. It is always the same dictionary,
   * and its fonts are cut down when the file is written.
   */
  public COSDictionary fonts() {
    return fonts;
  }

  private TextLine.Span setRun(Line line, Run run, Typeface typeface, Pen pen) {
    int[] text = Arrays.copyOfRange(line.text, run.start(), run.end());
    NamedSubset font = subsetWithRoom(typeface, text.length);
    for (Cluster cluster :
        library.shaper(typeface.face(), run.script()).shape(text, run.isRightToLeft())) {
      int[] typed = line.visible(run.start() + cluster.start(), run.start() + cluster.end());
      font.subset().show(cluster, typed, run.isRightToLeft(), pen);
    }
    return new TextLine.Span(font.name(), pen.flush());
  }

  private NamedSubset subsetWithRoom(Typeface typeface, int characters) {
    NamedSubset font = subsets.get(typeface);
    if (font == null || !font.subset().hasRoomFor(characters)) {
      Subset subset = new Subset(typeface);
      font = new NamedSubset("PWF" + fonts.size(), subset);
      subsets.put(typeface, font);
      fonts.setItem(font.name(), new LateObject(_ -> subset.toFont()));
    }
    return font;
  }
}
