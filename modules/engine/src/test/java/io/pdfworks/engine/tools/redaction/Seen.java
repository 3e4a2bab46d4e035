package io.pdfworks.engine.tools.redaction;

import io.pdfworks.engine.Answer;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.util.Matrix;
import org.apache.pdfbox.util.Vector;

/** A page as PDFBox reads and draws it. */
final class Seen {
  record Letter(String text, double x, double y) {}

  private static final int PIXELS_IN_A_POINT = 2;

  final List<Letter> letters = new ArrayList<>();
  private final PDDocument document;
  private final int index;
  private BufferedImage drawn;

  Seen(byte[] pdf, int page) throws IOException {
    document = Loader.loadPDF(pdf);
    index = page - 1;
    PDFTextStripper stripper =
        new PDFTextStripper() {
          @Override
          protected void showGlyph(Matrix placed, PDFont font, int code, Vector advance) {
            letters.add(
                new Letter(font.toUnicode(code), placed.getTranslateX(), placed.getTranslateY()));
          }
        };
    stripper.setStartPage(page);
    stripper.setEndPage(page);
    stripper.getText(document);
  }

  static Seen in(Answer answer) throws IOException {
    return new Seen(answer.bytes, 1);
  }

  /** In the order of the content, without spaces. */
  String text() {
    return letters.stream()
        .map(Letter::text)
        .collect(Collectors.joining())
        .replaceAll("[ \\u00a0]", "");
  }

  Letter first(String text) {
    return letters.stream().filter(letter -> text.equals(letter.text)).findFirst().orElseThrow();
  }

  /** From 0 for black to 255, at a point of an upright page. */
  int grayAt(double x, double y) throws IOException {
    if (drawn == null) {
      drawn = new PDFRenderer(document).renderImage(index, PIXELS_IN_A_POINT);
    }
    return drawn.getRGB(
            (int) (x * PIXELS_IN_A_POINT), drawn.getHeight() - 1 - (int) (y * PIXELS_IN_A_POINT))
        & 0xff;
  }
}
