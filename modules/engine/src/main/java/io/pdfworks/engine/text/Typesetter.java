package io.pdfworks.engine.text;

import io.pdfworks.engine.Host;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.text.embedding.Ink;
import io.pdfworks.engine.text.embedding.Pen;
import io.pdfworks.engine.text.embedding.Subset;
import io.pdfworks.engine.text.embedding.Typeface;
import io.pdfworks.engine.text.shaping.Cluster;
import io.pdfworks.engine.write.LateObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSDictionary;

/** Sets the lines of one output file, and collects the fonts that they need. */
public final class Typesetter {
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
   * In Noto Sans, as stamps are. Tabs and line breaks become spaces.
   *
   * @param param the option to blame for a character that cannot be drawn
   */
  public TextLine set(String text, boolean bold, String param) {
    return set(new Paragraph(text, Lead.forStamps(bold), param, library).whole());
  }

  /** The same in a chosen font. */
  public TextLine set(String text, Font font, String param) {
    return set(new Paragraph(text, Lead.of(font), param, library).whole());
  }

  /** What {@link #set} would give as the width, in ems. It embeds nothing. */
  public double width(String text, Font font, String param) {
    return forAnotherFile().set(text, font, param).width();
  }

  /** The box round a line's outlines, in ems from the start of its baseline. It embeds nothing. */
  public Bounds ink(String text, Font font, String param) {
    Ink ink = new Ink();
    for (Paragraph.Piece piece :
        new Paragraph(text, Lead.of(font), param, library).whole().pieces()) {
      ink.add(piece.typeface(), piece.clusters());
    }
    return ink.bounds();
  }

  /**
   * Lines as {@link Wrap} breaks them. Each has the direction and the fonts that it has within its
   * paragraph, whatever letter it starts with.
   *
   * @param room in ems
   */
  public List<TextLine> wrap(String text, Font font, double room, String param) {
    List<TextLine> lines = new ArrayList<>();
    Typesetter scratch = forAnotherFile();
    for (String typed : Wrap.paragraphs(text)) {
      Paragraph paragraph = new Paragraph(typed, Lead.of(font), param, library);
      for (Wrap.Range range :
          Wrap.ranges(typed, room, part -> scratch.set(paragraph.part(part)).width())) {
        lines.add(set(paragraph.part(range)));
      }
    }
    return lines;
  }

  /**
   * The {@code /Font} resources of every line that is set here. It is always the same dictionary,
   * and its fonts are cut down when the file is written.
   */
  public COSDictionary fonts() {
    return fonts;
  }

  private TextLine set(Paragraph.Part part) {
    List<TextLine.Span> spans = new ArrayList<>();
    Pen pen = new Pen();
    int ascent = part.lead().ascent();
    int descent = part.lead().descent();
    for (Paragraph.Piece piece : part.pieces()) {
      Typeface typeface = piece.typeface();
      spans.add(show(piece, pen));
      ascent = Math.max(ascent, typeface.scaled(typeface.face().ascent()));
      descent = Math.max(descent, typeface.scaled(typeface.face().descent()));
    }
    return new TextLine(spans, pen.width(), ascent, descent, part.isRightToLeft());
  }

  private TextLine.Span show(Paragraph.Piece piece, Pen pen) {
    Run run = piece.run();
    NamedSubset font = subsetWithRoom(piece.typeface(), run.end() - run.start());
    for (Cluster cluster : piece.clusters()) {
      font.subset().show(cluster, piece.typed(cluster), run.isRightToLeft(), pen);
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
