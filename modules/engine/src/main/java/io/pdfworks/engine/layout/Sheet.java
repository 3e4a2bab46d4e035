package io.pdfworks.engine.layout;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.write.Output;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;

/** A new page that draws others. */
final class Sheet {
  private static final String BORDER_STYLE = "0.5 w ";

  private final COSDictionary page = Cos.ofType(COSName.PAGE);
  private final COSObject reference = new COSObject(page);
  private final COSDictionary forms = new COSDictionary();
  private final StringBuilder operators = new StringBuilder();

  Sheet(Box paper, COSObject parent) {
    page.setItem(COSName.PARENT, parent);
    page.setItem(COSName.MEDIA_BOX, Boxes.toArray(paper));
  }

  COSObject reference() {
    return reference;
  }

  void draw(COSObject form, Matrix placing) {
    String name = "Page" + (forms.size() + 1);
    forms.setItem(name, form);
    operators
        .append("q ")
        .append(Boxes.concatenation(placing))
        .append('/')
        .append(name)
        .append(" Do Q\n");
  }

  void drawBorder(Box box) {
    operators.append("/Artifact BMC q " + BORDER_STYLE).append(Boxes.path(box)).append("S Q EMC\n");
  }

  /** Adds to one of the page's lists. */
  void append(COSName key, List<COSBase> items) {
    List<COSBase> all = Cos.items(page.getItem(key));
    all.addAll(items);
    Cos.setArray(page, key, all);
  }

  /** A sheet can have only one of each of these, so the first page that has it decides. */
  void takeSettingsOf(COSDictionary drawn) {
    for (COSName key : List.of(COSName.GROUP, COSName.OUTPUT_INTENTS)) {
      if (!page.containsKey(key)) {
        page.setItem(key, drawn.getItem(key));
      }
    }
    // Tabbing by rows or by columns would jump from page to page.
    if (Cos.is(drawn, Cos.name("Tabs"), COSName.S)) {
      page.setItem(Cos.name("Tabs"), COSName.S);
    }
    // PDF/X asks for one.
    if (drawn.containsKey(COSName.TRIM_BOX) || drawn.containsKey(COSName.ART_BOX)) {
      page.setItem(COSName.TRIM_BOX, page.getItem(COSName.MEDIA_BOX));
    }
  }

  Output.Page finish() {
    COSDictionary resources = new COSDictionary();
    Cos.setUnlessEmpty(resources, COSName.XOBJECT, forms);
    page.setItem(COSName.RESOURCES, resources);
    page.setItem(
        COSName.CONTENTS, new NewStream(operators.toString().getBytes(ISO_8859_1)).toObject());
    return new Output.Page(page, reference);
  }
}
