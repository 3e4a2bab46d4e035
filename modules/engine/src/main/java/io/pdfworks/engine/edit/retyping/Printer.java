package io.pdfworks.engine.edit.retyping;

import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.edit.paragraphs.Frame;
import io.pdfworks.engine.edit.paragraphs.Paragraph;
import io.pdfworks.engine.edit.paragraphs.Piece;
import io.pdfworks.engine.font.reading.Letter;
import io.pdfworks.engine.font.reading.PdfFont;
import io.pdfworks.engine.rewrite.Insertion;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Show;
import io.pdfworks.engine.text.TextLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.pdfbox.cos.COSDictionary;
import org.jspecify.annotations.Nullable;

/** Turns placed pieces into runs of text, as few as their fonts and baselines allow. */
final class Printer {
  /** In text space. */
  private static final double SAME = 0.0005;

  /**
   * @param anchor the glyph of the file whose colour, clip and tags it is to have
   */
  record Run(Glyph anchor, Insertion insertion) {}

  /** The font that a show uses, at some size. */
  private record Face(Show user, double size) {
    static Face of(Show font, Show size) {
      return new Face(font, size.state().size());
    }

    PdfFont font() {
      return user.state().font();
    }
  }

  private final Paragraph paragraph;
  private final TypeCase typeCase;
  private final COSDictionary ourFonts;
  private final List<Run> runs = new ArrayList<>();
  private @Nullable OpenRun open;

  Printer(Paragraph paragraph, TypeCase typeCase, COSDictionary ourFonts) {
    this.paragraph = paragraph;
    this.typeCase = typeCase;
    this.ourFonts = ourFonts;
  }

  List<Run> print(List<Placed> all, Anchors anchors) {
    all.forEach(placed -> print(placed, anchors.of(placed)));
    close();
    return runs;
  }

  private void print(Placed placed, Glyph anchor) {
    Piece piece = placed.piece();
    Frame frame = paragraph.frame();
    Glyph model = piece.model();
    Show show = model.show();
    // A gap starts where the letter before it ends, and that letter is its model.
    Matrix fromModel =
        frame.onPage(Matrix.translation(piece.start() - frame.along(model), 0).then(placed.move()));
    Letter space = piece.isGap() || piece.text().equals("\u00a0") ? typeCase.spaceOf(show) : null;
    if (space != null) {
      add(anchor, Face.of(show, show), space, model.textMatrix().then(fromModel));
    }
    switch (piece.type()) {
      case Piece.Kept kept -> {
        for (Glyph glyph : kept.glyphs()) {
          add(
              anchor.index() == model.index() ? glyph : anchor,
              Face.of(glyph.show(), glyph.show()),
              glyph.letter(),
              glyph.textMatrix().then(frame.onPage(placed.move())));
        }
      }
      case Piece.Own own ->
          add(anchor, Face.of(own.show(), show), own.letter(), model.textMatrix().then(fromModel));
      case Piece.Substitute other -> add(anchor, other.line(), model.emSquare().then(fromModel));
    }
  }

  private void add(Glyph anchor, TextLine line, Matrix toPage) {
    close();
    Matrix place = toPage;
    for (TextLine.Span span : line.spans()) {
      runs.add(
          new Run(anchor, new Insertion(ourFonts.getItem(span.font()), 1, place, span.showing())));
      place = null;
    }
  }

  private void add(Glyph anchor, Face face, Letter letter, Matrix toPage) {
    if (open == null || !open.takes(anchor, face, toPage)) {
      close();
      open = new OpenRun(anchor, face, toPage);
    }
    open.add(letter, toPage);
  }

  private void close() {
    if (open != null) {
      runs.add(open.toRun());
      open = null;
    }
  }

  private static final class OpenRun {
    private final Glyph anchor;
    private final Face face;
    private final Matrix toPage;
    private final Matrix fromPage;
    private final double size;
    private final StringBuilder array = new StringBuilder("[<");
    private double pen;

    OpenRun(Glyph anchor, Face face, Matrix toPage) {
      this.anchor = anchor;
      this.face = face;
      this.toPage = toPage;
      fromPage = Objects.requireNonNullElse(toPage.inverse(), Matrix.IDENTITY);
      size = face.size;
    }

    @SuppressWarnings("ReferenceEquality")
    boolean takes(Glyph other, Face otherFace, Matrix place) {
      Matrix step = place.then(fromPage);
      return other.show() == anchor.show()
          && otherFace.font() == face.font()
          && otherFace.size == size
          && !face.font().isVertical()
          && size != 0
          && Math.abs(step.f()) < SAME
          && Math.abs(step.a() - 1) < SAME;
    }

    void add(Letter letter, Matrix place) {
      double start = fromPage.x(place.e(), place.f());
      if (Math.abs(start - pen) > SAME * Math.abs(size) && size != 0) {
        array.append('>').append(Decimal.spell(1000 * (pen - start) / size)).append('<');
        pen = start;
      }
      long marked = (1L << (8 * letter.length())) | (letter.code() & 0xffff_ffffL);
      array.append(Long.toHexString(marked).substring(1));
      pen += letter.width() * size;
    }

    Run toRun() {
      return new Run(
          anchor, new Insertion(Insertion.fontOf(face.user), size, toPage, array + ">] TJ"));
    }
  }
}
