package io.pdfworks.engine.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.PackagedHost;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.run.Moment;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.write.Output;
import io.pdfworks.engine.write.PdfWriter;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.rendering.ImageType;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;

/** A page with one line on it, written by the engine and read by PDFBox. */
final class Sheet {
  static final int FONT_SIZE = 100;
  static final int MARGIN = 100;

  private final byte[] file;

  private Sheet(byte[] file) {
    this.file = file;
  }

  static Sheet of(String text) throws IOException {
    return of(text, false);
  }

  static Sheet of(String text, boolean bold) throws IOException {
    Typesetter typesetter = new Typesetter(new PackagedHost());
    return of(typesetter, typesetter.set(text, bold, "text"));
  }

  static Sheet of(Typesetter typesetter, TextLine line) throws IOException {
    String content = "1 0 0 1 " + MARGIN + " " + MARGIN + " cm " + line.operators(FONT_SIZE);
    COSDictionary resources = new COSDictionary();
    resources.setItem(COSName.FONT, typesetter.fonts());
    COSDictionary page = Cos.ofType(COSName.PAGE);
    page.setItem(
        COSName.MEDIA_BOX, Decimal.array(0, 0, 2 * MARGIN + line.width() * FONT_SIZE, 3 * MARGIN));
    page.setItem(COSName.RESOURCES, resources);
    page.setItem(COSName.CONTENTS, new NewStream(content.getBytes(ISO_8859_1)).toObject());
    COSDictionary pages = Cos.ofType(COSName.PAGES);
    pages.setItem(COSName.KIDS, Cos.array(List.of(new COSObject(page))));
    pages.setInt(COSName.COUNT, 1);
    COSDictionary catalog = Cos.ofType(COSName.CATALOG);
    catalog.setItem(COSName.PAGES, new COSObject(pages));

    ByteArrayOutputStream file = new ByteArrayOutputStream();
    Output output =
        new Output(catalog, new COSDictionary(), (_, same) -> same, List.of(), 17, false, "");
    PdfWriter.write(output, Moment.ofEpochMillis(0), file::write, new Progress(Monitor.NONE));
    return new Sheet(file.toByteArray());
  }

  byte[] file() {
    return file;
  }

  String text() throws IOException {
    try (PDDocument document = Loader.loadPDF(file)) {
      return new PDFTextStripper().getText(document).strip();
    }
  }

  /** What the shown codes stand for, from left to right, before PDFBox arranges it. */
  String mappedText() throws IOException {
    StringBuilder text = new StringBuilder();
    try (PDDocument document = Loader.loadPDF(file)) {
      new PDFTextStripper() {
        @Override
        protected void processTextPosition(TextPosition position) {
          text.append(position.getUnicode());
        }
      }.getText(document);
    }
    return text.toString();
  }

  /** One for each point of the page, row by row from the top: 0 is black. */
  int[] pixels() throws IOException {
    try (PDDocument document = Loader.loadPDF(file)) {
      BufferedImage image = new PDFRenderer(document).renderImage(0, 1, ImageType.GRAY);
      return image.getRaster().getPixels(0, 0, image.getWidth(), image.getHeight(), (int[]) null);
    }
  }

  List<PDType0Font> fonts() throws IOException {
    PDResources resources = Loader.loadPDF(file).getPage(0).getResources();
    List<PDType0Font> fonts = new ArrayList<>();
    for (COSName name : resources.getFontNames()) {
      fonts.add((PDType0Font) resources.getFont(name));
    }
    return fonts;
  }
}
