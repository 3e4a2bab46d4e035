package io.pdfworks.engine.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.pdfworks.engine.Answer;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;

/** What PDFBox makes of an answer's pages. Positions are as displayed, from the bottom left. */
final class Look {
  static final int RED = 0xff0000;
  static final int BLUE = 0x0000ff;

  private Look() {}

  static double[] numbers(Answer answer, String path) throws IOException {
    float[] numbers = ((COSArray) answer.at(path)).toFloatArray();
    return IntStream.range(0, numbers.length).mapToDouble(i -> numbers[i]).toArray();
  }

  static void assertNumbers(Answer answer, String path, double... expected) throws IOException {
    assertThat(numbers(answer, path)).as(path).containsExactly(expected, within(0.01));
  }

  static double number(Answer answer, String path) throws IOException {
    return ((COSNumber) answer.at(path)).floatValue();
  }

  /** Left, bottom, right and top of all that has the colour; empty if nothing has. */
  static double[] boundsOf(int color, Answer answer, int page) throws IOException {
    BufferedImage image = new PDFRenderer(answer.document()).renderImage(page - 1);
    double[] bounds = {Double.MAX_VALUE, Double.MAX_VALUE, 0, 0};
    for (int row = 0; row < image.getHeight(); row++) {
      int y = image.getHeight() - 1 - row;
      for (int x = 0; x < image.getWidth(); x++) {
        if ((image.getRGB(x, row) & 0xffffff) == color) {
          bounds[0] = Math.min(bounds[0], x);
          bounds[1] = Math.min(bounds[1], y);
          bounds[2] = Math.max(bounds[2], x + 1);
          bounds[3] = Math.max(bounds[3], y + 1);
        }
      }
    }
    return bounds[2] == 0 ? new double[0] : bounds;
  }

  static void assertPainted(int color, Answer answer, int page, double... bounds)
      throws IOException {
    assertThat(boundsOf(color, answer, page)).containsExactly(bounds, within(2.0));
  }

  /** A rectangle of a page whose box starts at the origin, as it is displayed. */
  static double[] displayed(PDRectangle given, PDPage page) {
    double[] box = {
      given.getLowerLeftX(), given.getLowerLeftY(), given.getUpperRightX(), given.getUpperRightY()
    };
    for (int turn = 0; turn < page.getRotation() / 90; turn++) {
      double width = turn % 2 == 0 ? page.getMediaBox().getWidth() : page.getMediaBox().getHeight();
      box = new double[] {box[1], width - box[2], box[3], width - box[0]};
    }
    return box;
  }

  /** Each sheet's words from left to right, with a slash between rows: {@code "a1 a2/a3"}. */
  static List<String> layout(Answer answer) throws IOException {
    List<String> sheets = new ArrayList<>();
    PDFTextStripper stripper = new PDFTextStripper();
    stripper.setSortByPosition(true);
    for (int page = 1; page <= answer.document().getNumberOfPages(); page++) {
      stripper.setStartPage(page);
      stripper.setEndPage(page);
      sheets.add(stripper.getText(answer.document()).strip().replaceAll("\\R", "/"));
    }
    return sheets;
  }
}
