package io.pdfworks.engine.tools.optimize;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;

/** Letter pages with images on them, and how they look to PDFBox. */
final class Pages {
  static final int IMAGE = 1000;

  private Pages() {}

  /** Each page has the image as /Im. */
  static Pdf withImage(String entries, String data, String... contents) {
    Pdf pdf =
        Pdf.of("p", contents.length)
            .add(
                2,
                "/MediaBox[0 0 612 792]/Resources<</Font<</F1 3 0 R>>/XObject<</Im 1000 0 R>>>>");
    for (int page = 1; page <= contents.length; page++) {
      pdf.content(page, contents[page - 1]);
    }
    return pdf.stream(IMAGE, "/Subtype/Image" + entries, data);
  }

  static String drawn(int points) {
    return "q " + points + " 0 0 " + points + " 10 10 cm /Im Do Q";
  }

  static String rgb(int side) {
    return "/Width "
        + side
        + "/Height "
        + side
        + "/ColorSpace/DeviceRGB/BitsPerComponent 8/Filter/FlateDecode";
  }

  static String gray(int width, int height, int bits) {
    return "/Width "
        + width
        + "/Height "
        + height
        + "/ColorSpace/DeviceGray/BitsPerComponent "
        + bits
        + "/Filter/FlateDecode";
  }

  /** Smooth, with a sensor's noise. */
  static String photograph(int side) {
    Random noise = new Random(1);
    return samples(
        3 * side,
        side,
        (x, y) ->
            30 + (x % 3 == 0 ? x / 3 : x % 3 == 1 ? y : side / 2) * 190 / side + noise.nextInt(12));
  }

  /** Flat, with the hard edges of text. */
  static String screenshot(int side) {
    return samples(
        3 * side,
        side,
        (x, y) -> y % 16 < 9 && (x / 6 * 7919 + y / 3 * 104729) % 11 < 3 ? x % 3 * 60 : 250);
  }

  static String samples(int rowBytes, int rows, IntBinaryOperator sample) {
    byte[] samples = new byte[rowBytes * rows];
    for (int at = 0; at < samples.length; at++) {
      samples[at] = (byte) sample.applyAsInt(at % rowBytes, at / rowBytes);
    }
    return Pdf.deflated(samples);
  }

  static COSStream imageOf(Answer answer) throws IOException {
    return (COSStream) answer.at("Pages/Kids/0/Resources/XObject/Im");
  }

  /** The root mean square, of 255, over the first pages. */
  static double difference(byte[] one, byte[] other) throws IOException {
    int[] first = pixels(one);
    int[] second = pixels(other);
    return Math.sqrt(
        IntStream.range(0, first.length)
            .mapToDouble(at -> Math.pow(first[at] - second[at], 2))
            .average()
            .orElseThrow());
  }

  private static int[] pixels(byte[] pdf) throws IOException {
    try (PDDocument document = Loader.loadPDF(pdf)) {
      BufferedImage page = new PDFRenderer(document).renderImage(0);
      return page.getRaster().getPixels(0, 0, page.getWidth(), page.getHeight(), (int[]) null);
    }
  }
}
