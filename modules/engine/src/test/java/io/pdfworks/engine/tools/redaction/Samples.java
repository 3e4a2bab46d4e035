package io.pdfworks.engine.tools.redaction;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.Run;

/** Small files, on pages of 200 by 100 points. */
final class Samples {
  static final String SECRET = "{'terms':['Zebulon']}";
  static final String FONTS = "/Font<</F1 3 0 R>>";
  static final String FORM = "/Subtype/Form/BBox[0 0 200 100]";

  private Samples() {}

  static String line(int x, int y, String text) {
    return "BT /F1 12 Tf " + x + " " + y + " Td (" + text + ") Tj ET\n";
  }

  static Pdf page(String content) {
    return Pdf.of("", 1).content(1, content);
  }

  static Pdf page(String content, String resources) {
    return page(content).page(1, "/Resources<<" + FONTS + resources + ">>");
  }

  /** Object 1000 is a chequerboard of 16 by 16 pixels. */
  static Pdf withBoard(Pdf pdf) {
    return pdf.stream(
        1000,
        "/Subtype/Image/Width 16/Height 16/ColorSpace/DeviceGray/BitsPerComponent 8",
        board());
  }

  static String board() {
    StringBuilder pixels = new StringBuilder();
    for (int at = 0; at < 256; at++) {
      pixels.append((at + at / 16) % 2 == 0 ? ' ' : '\u00e0');
    }
    return pixels.toString();
  }

  static String region(int page, double x, double y, double width, double height) {
    return "{'page':"
        + page
        + ",'x':"
        + x
        + ",'y':"
        + y
        + ",'width':"
        + width
        + ",'height':"
        + height
        + "}";
  }

  static String regions(double x, double y, double width, double height) {
    return "{'regions':[" + region(1, x, y, width, height) + "]}";
  }

  static Answer redact(String options, Pdf pdf) {
    return Run.tool("redact", options, pdf);
  }

  static JsonObject report(Answer answer) {
    Result.Artifact json =
        answer.result.artifacts().stream()
            .filter(each -> each.mediaType().equals("application/json"))
            .findFirst()
            .orElseThrow();
    return Json.parse(new String(json.content(), UTF_8)).asObject();
  }
}
