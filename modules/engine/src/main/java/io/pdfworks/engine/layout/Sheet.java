package io.pdfworks.engine.layout;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.write.Output;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.jspecify.annotations.Nullable;

/** A new page that draws others. */
final class Sheet {
  private static final String BORDER_STYLE = "0.5 w ";

  private final COSDictionary page = Cos.ofType(COSName.PAGE);
  private final COSObject reference = new COSObject(page);
  private final COSDictionary forms = new COSDictionary();
  private final StringBuilder operators = new StringBuilder();
  private final List<@Nullable COSBase> blendingSpaces = new ArrayList<>();
  private boolean blends;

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

  void takeSettingsOf(COSDictionary drawn) {
    COSDictionary group = drawn.getCOSDictionary(COSName.GROUP);
    blends |= group != null;
    blendingSpaces.add(group == null ? null : group.getItem(COSName.CS));
    if (!page.containsKey(COSName.OUTPUT_INTENTS)) {
      page.setItem(COSName.OUTPUT_INTENTS, drawn.getItem(COSName.OUTPUT_INTENTS));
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
    page.setItem(COSName.GROUP, blends ? group() : null);
    return new Output.Page(page, reference);
  }

  /** The pages' own colour space only if they agree: a grey page must not drain its neighbours. */
  private COSDictionary group() {
    COSBase first = blendingSpaces.get(0);
    boolean agree = blendingSpaces.stream().allMatch(space -> Objects.equals(space, first));
    COSDictionary group = new COSDictionary();
    group.setItem(COSName.S, COSName.TRANSPARENCY);
    group.setItem(COSName.CS, agree ? first : COSName.DEVICERGB);
    return group;
  }
}
