package io.pdfworks.engine.compare.report;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.stamp.Operators;
import io.pdfworks.engine.text.TextLine;
import io.pdfworks.engine.write.LazyObject;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;

/** One page of the report, as it is drawn. */
final class Canvas {
  /** Landscape, and within both A4 and Letter. */
  static final double WIDTH = 792;

  static final double HEIGHT = 595;
  static final double MARGIN = 30;
  static final double TOP = HEIGHT - MARGIN;
  static final double BOTTOM = 36;

  private final Type type;
  private final StringBuilder operators = new StringBuilder();
  private final COSDictionary forms = new COSDictionary();

  Canvas(Type type) {
    this.type = type;
  }

  /** Gives its width. */
  double text(String text, double size, boolean bold, Ink ink, double x, double y) {
    TextLine line = type.line(text, bold);
    line(line, size, ink.strong(), x, y);
    return line.width() * size;
  }

  void line(TextLine line, double size, String color, double x, double y) {
    draw(Matrix.translation(x, y), color + " rg " + line.operators(size) + "\n");
  }

  void fill(String color, Bounds box) {
    operators.append(color).append(" rg ").append(path(box)).append(" f\n");
  }

  /** Like a highlighter, which leaves the text beneath it black. */
  void tint(String color, Bounds box) {
    operators.append("q /Multiply gs ");
    fill(color, box);
    operators.append("Q\n");
  }

  void frame(String color, double lineWidth, Bounds box) {
    operators.append(color).append(" RG ").append(Decimal.spell(lineWidth)).append(" w ");
    operators.append(path(box)).append(" S\n");
  }

  void form(COSObject form, Matrix place, boolean multiplies) {
    String name = "Page" + forms.size();
    forms.setItem(name, form);
    draw(place, (multiplies ? "/Multiply gs /" : "/") + name + " Do\n");
  }

  COSDictionary toPage(COSObject parent, COSObject fonts) {
    COSDictionary resources = Blending.resources(forms);
    resources.setItem(COSName.FONT, fonts);
    COSDictionary page = Cos.ofType(COSName.PAGE);
    page.setItem(COSName.PARENT, parent);
    page.setItem(COSName.MEDIA_BOX, Decimal.array(0, 0, WIDTH, HEIGHT));
    page.setItem(COSName.RESOURCES, resources);
    page.setItem(COSName.GROUP, Blending.group());
    page.setItem(COSName.CONTENTS, new LazyObject(() -> Operators.stream(operators.toString())));
    return page;
  }

  static String path(Bounds box) {
    return Operators.numbers(box.left(), box.bottom(), box.width(), box.height()) + " re";
  }

  private void draw(Matrix place, String drawing) {
    operators.append(Operators.within(place, drawing));
  }
}
