package io.pdfworks.engine.tools.forms;

import io.pdfworks.engine.Answer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.interactive.form.PDAcroForm;
import org.apache.pdfbox.pdmodel.interactive.form.PDField;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;

/** What a file's fields show, once PDFBox has put their appearances on the pages as they are. */
final class Shown extends PDFTextStripper {
  final List<TextPosition> letters = new ArrayList<>();
  private String text = "";

  private Shown() {}

  static Shown by(Answer answer) throws IOException {
    Shown shown = new Shown();
    try (PDDocument document = flattened(answer)) {
      shown.setLineSeparator("\n");
      shown.text = shown.getText(document).strip();
    }
    return shown;
  }

  /** As {@code 0xrrggbb}, at a point of an upright first page. */
  static int colorAt(Answer answer, int x, int y) throws IOException {
    try (PDDocument document = flattened(answer)) {
      return new PDFRenderer(document).renderImage(0).getRGB(x, 299 - y) & 0xffffff;
    }
  }

  String text() {
    return text;
  }

  TextPosition first() {
    return letters.getFirst();
  }

  double rightEnd() {
    return letters.stream()
        .mapToDouble(letter -> letter.getX() + letter.getWidth())
        .max()
        .orElseThrow();
  }

  @Override
  protected void processTextPosition(TextPosition letter) {
    letters.add(letter);
    super.processTextPosition(letter);
  }

  private static PDDocument flattened(Answer answer) throws IOException {
    try (PDDocument document = Loader.loadPDF(answer.bytes)) {
      PDAcroForm form = document.getDocumentCatalog().getAcroForm(null);
      List<PDField> fields = new ArrayList<>();
      form.getFieldTree().forEach(fields::add);
      form.flatten(fields, false);
      ByteArrayOutputStream saved = new ByteArrayOutputStream();
      document.save(saved);
      return Loader.loadPDF(saved.toByteArray());
    }
  }
}
