package io.pdfworks.engine.redact.report;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.Syntax;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.run.Moment;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.write.Deflate;
import io.pdfworks.engine.write.Output;
import io.pdfworks.engine.write.PdfWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;

/** The pages of the report, and the file that they make. */
final class Sheets {
  static final double WIDTH = 612;
  static final double HEIGHT = 792;

  private final List<Bytes> contents = new ArrayList<>();
  private Bytes current = new Bytes(0);

  Sheets() {
    contents.add(current);
  }

  int count() {
    return contents.size();
  }

  /** Pages count from 1. The one after the last is added. */
  void turnTo(int page) {
    if (page > contents.size()) {
      contents.add(new Bytes(0));
    }
    current = contents.get(page - 1);
  }

  /** The text is Latin-1. */
  void text(Style style, Tint tint, double x, double y, String text) {
    current.writeAscii(
        tint.strong() + " rg BT /" + style.font() + " " + Decimal.spell(style.size()));
    current.writeAscii(" Tf " + Decimal.spell(x) + " " + Decimal.spell(y) + " Td ");
    Syntax.writeString(current, text.getBytes(ISO_8859_1));
    current.writeAscii(" Tj ET\n");
  }

  void box(String color, double x, double y, double width, double height) {
    current.writeAscii(color + " rg " + Decimal.spell(x) + " " + Decimal.spell(y) + " ");
    current.writeAscii(Decimal.spell(width) + " " + Decimal.spell(height) + " re f\n");
  }

  byte[] pdf(String title, Moment at, Progress progress) {
    COSDictionary tree = Cos.ofType(COSName.PAGES);
    COSObject root = new COSObject(tree);
    COSObject resources = new COSObject(resources());
    List<Output.Page> pages = new ArrayList<>();
    for (Bytes content : contents) {
      COSDictionary page = Cos.ofType(COSName.PAGE);
      page.setItem(COSName.PARENT, root);
      page.setItem(COSName.MEDIA_BOX, Decimal.array(0, 0, WIDTH, HEIGHT));
      page.setItem(COSName.RESOURCES, resources);
      page.setItem(COSName.CONTENTS, Deflate.QUICK.stream(content).toObject());
      pages.add(new Output.Page(page, new COSObject(page)));
    }
    tree.setItem(COSName.KIDS, Cos.array(pages.stream().map(Output.Page::reference).toList()));
    tree.setInt(COSName.COUNT, pages.size());
    COSDictionary catalog = Cos.ofType(COSName.CATALOG);
    catalog.setItem(COSName.PAGES, root);
    catalog.setItem(COSName.LANG, Text.toString("en"));
    COSDictionary info = new COSDictionary();
    info.setItem(COSName.TITLE, Text.toString(title));
    Output output =
        new Output(catalog, info, (_, dictionary) -> dictionary, pages, 14, false, title);
    Bytes file = new Bytes(0);
    try {
      PdfWriter.write(output, at, file::write, progress);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return file.toArray();
  }

  private static COSDictionary resources() {
    COSDictionary fonts = new COSDictionary();
    for (Style style : Style.values()) {
      COSDictionary font = Cos.ofType(COSName.FONT);
      font.setItem(COSName.SUBTYPE, COSName.TYPE1);
      font.setName(COSName.BASE_FONT, style.font());
      font.setItem(COSName.ENCODING, COSName.WIN_ANSI_ENCODING);
      fonts.setItem(Cos.name(style.font()), font);
    }
    COSDictionary resources = new COSDictionary();
    resources.setItem(COSName.FONT, fonts);
    return resources;
  }
}
