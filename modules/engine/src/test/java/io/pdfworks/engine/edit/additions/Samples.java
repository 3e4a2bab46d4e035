package io.pdfworks.engine.edit.additions;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.tools.stamps.Ink;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import javax.imageio.ImageIO;
import org.apache.pdfbox.text.PDFTextStripper;

/** Inputs and edits for the tests of additions. */
final class Samples {
  /** 80 by 40 points, well inside a page of {@link Ink#emptyPages}. */
  static final String BOX = "'x':40,'y':30,'width':80,'height':40";

  private Samples() {}

  static Answer edit(Pdf pdf, String... edits) {
    return Run.tool("edit", options(edits), pdf);
  }

  static ToolException refusal(String edit) {
    return Run.refusal("edit", options(edit), Ink.emptyPages(1).bytes());
  }

  /** An edit of the first page, in {@link #BOX}. */
  static String boxed(String type, String members) {
    return "{'type':'"
        + type
        + "','page':1,"
        + BOX
        + (members.isEmpty() ? "" : "," + members)
        + "}";
  }

  /** 40 by 20 pixels: red on the left, and on the right clear or, without opacity, black. */
  static byte[] halfRed(String format) throws IOException {
    int type = format.equals("png") ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB;
    BufferedImage image = new BufferedImage(40, 20, type);
    for (int pixel = 0; pixel < 400; pixel++) {
      image.setRGB(pixel % 20, pixel / 20, 0xffff0000);
    }
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    ImageIO.write(image, format, file);
    return file.toByteArray();
  }

  static String image(byte[] file) {
    return "'image':'data:image/png;base64," + Base64.getEncoder().encodeToString(file) + "'";
  }

  /** As a reader copies them. */
  static List<String> lines(Answer answer) throws IOException {
    return new PDFTextStripper().getText(answer.document()).lines().toList();
  }

  private static String options(String... edits) {
    return "{'edits':[" + String.join(",", edits) + "]}";
  }
}
