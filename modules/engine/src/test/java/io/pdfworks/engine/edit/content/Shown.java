package io.pdfworks.engine.edit.content;

import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonValue;
import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;

/** A result's first page as PDFBox reads and draws it, in user space. */
final class Shown {
  static final double HEIGHT = 400;

  record Word(String text, double left, double right, double baseline, String font, double size) {}

  final List<Word> words = new ArrayList<>();
  final String text;
  private final Answer answer;

  Shown(Answer answer) throws IOException {
    this.answer = answer;
    PDFTextStripper stripper =
        new PDFTextStripper() {
          @Override
          protected void writeString(String line, List<TextPosition> letters) throws IOException {
            super.writeString(line, letters);
            int start = 0;
            for (int at = 0; at <= letters.size(); at++) {
              if (at == letters.size() || letters.get(at).getUnicode().isBlank()) {
                add(letters.subList(start, at));
                start = at + 1;
              }
            }
          }
        };
    stripper.setEndPage(1);
    text =
        stripper
            .getText(answer.document())
            .lines()
            .map(String::strip)
            .collect(Collectors.joining("\n"));
  }

  /** A page of 400 points square, with Helvetica as F1 and its bold as F2. */
  static Pdf page(String content) {
    return Pdf.of("p", 1)
        .content(1, content)
        .object(4, "<</Type/Font/Subtype/Type1/BaseFont/Helvetica-Bold/Encoding/WinAnsiEncoding>>")
        .add(3, "/Encoding/WinAnsiEncoding")
        .page(1, "/MediaBox[0 0 400 400]/Resources<</Font<</F1 3 0 R/F2 4 0 R>>>>");
  }

  /** At 10 points, from (50, 300) down. */
  static String lines(String... lines) {
    return Arrays.stream(lines)
        .map(line -> "(" + line + ") Tj T*")
        .collect(Collectors.joining(" ", "BT /F1 10 Tf 12 TL 50 300 Td ", " ET "));
  }

  static Answer edit(Pdf file, String edits) {
    return Run.tool("edit", "{'edits': [" + edits + "]}", file);
  }

  static Answer replace(Pdf file, String find, String with) {
    return edit(
        file, "{'type': 'replace-text', 'find': '" + find + "', 'replace': '" + with + "'}");
  }

  static JsonArray listed(Pdf file, String kind) {
    JsonValue page = Run.tool("edit", "{'list': 1}", file).json().get("pages").asArray().get(0);
    return page.asObject().get(kind).asArray();
  }

  Word word(String wanted) {
    return words.stream().filter(word -> word.text.equals(wanted)).findFirst().orElseThrow();
  }

  /** As {@code 0xrrggbb}. */
  int colorAt(double x, double y) throws IOException {
    return picture().getRGB((int) (4 * x), (int) (4 * (HEIGHT - y))) & 0xffffff;
  }

  /** Those of the pixels from the word's baseline to the height of a small letter. */
  Set<Integer> colorsOf(Word word) throws IOException {
    BufferedImage picture = picture();
    Set<Integer> colors = new HashSet<>();
    for (int x = (int) (4 * word.left); x < 4 * word.right; x++) {
      for (int y = 0; y < 2 * word.size; y++) {
        colors.add(picture.getRGB(x, (int) (4 * (HEIGHT - word.baseline)) - 1 - y) & 0xffffff);
      }
    }
    return colors;
  }

  private BufferedImage picture() throws IOException {
    return new PDFRenderer(answer.document()).renderImage(0, 4);
  }

  private void add(List<TextPosition> letters) {
    if (!letters.isEmpty()) {
      TextPosition first = letters.getFirst();
      TextPosition last = letters.getLast();
      words.add(
          new Word(
              letters.stream().map(TextPosition::getUnicode).collect(Collectors.joining()),
              first.getTextMatrix().getTranslateX(),
              last.getTextMatrix().getTranslateX() + last.getWidthDirAdj(),
              first.getTextMatrix().getTranslateY(),
              last.getFont().getName(),
              first.getTextMatrix().getScalingFactorY()));
    }
  }
}
