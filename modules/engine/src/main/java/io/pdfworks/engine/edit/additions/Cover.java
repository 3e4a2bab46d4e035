package io.pdfworks.engine.edit.additions;

import io.pdfworks.engine.content.Operations;
import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.Leaf;
import io.pdfworks.engine.edit.annotations.look.Annotation;
import io.pdfworks.engine.edit.annotations.look.Paint;
import io.pdfworks.engine.form.FieldAppearances;
import io.pdfworks.engine.form.fields.FieldNode;
import io.pdfworks.engine.form.fields.Kind;
import io.pdfworks.engine.form.fields.Stored;
import io.pdfworks.engine.form.fields.Widget;
import io.pdfworks.engine.layout.Size;
import io.pdfworks.engine.read.Filters;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.stamp.Drawing;
import io.pdfworks.engine.structure.Form;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/**
 * An annotation that lies over an addition.
 *
 * @param widget the same as part of its field, if it has one
 */
record Cover(Annotation annotation, @Nullable Widget widget) {
  /** Through anything fainter, what is under it can be read. */
  private static final double NEARLY_SOLID = 0.8;

  String name(Leaf leaf) {
    String what =
        widget == null ? "an annotation" : "the field " + Wording.quoted(widget.node().fullName());
    return what + " on page " + leaf.number();
  }

  /** The field stays, to be filled or signed with a certificate later, but has no background. */
  void makeWayForSignature(Desk desk) {
    if (widget == null || showsSomething()) {
      return;
    }
    if (widget.node().kind() == Kind.SIGNATURE) {
      Size size = new Size(annotation.rect().width(), annotation.rect().height());
      annotation.setAppearance(new Drawing(size, "", new COSDictionary()).toForm().toObject());
      annotation.dictionary().removeItem(COSName.MK);
    } else if (widget.node().kind() == Kind.TEXT && isOpaque()) {
      FieldAppearances.removeBackground(desk, widget);
    }
  }

  /** Whether it has more to show than an empty box. */
  boolean showsSomething() {
    if (widget == null) {
      return !annotation.is("Link") && !annotation.is("Popup") && !annotation.isReply();
    }
    FieldNode node = widget.node();
    if (node.kind() == Kind.SIGNATURE) {
      return Form.isSigned(node.holder().dictionary());
    }
    if (node.kind().toggles()) {
      String state = Text.of(annotation.dictionary().getItem(COSName.AS));
      return !state.isEmpty() && !state.equals("Off");
    }
    return !node.kind().holdsValue() || !Stored.selection(node).isEmpty();
  }

  boolean isOpaque() {
    if (widget != null) {
      return !Cos.items(widget.characteristics().getItem(COSName.BG)).isEmpty() || fillsItsBox();
    }
    boolean isFilled =
        switch (annotation.subtype()) {
          case "Square", "Circle", "Polygon" ->
              annotation.paint(COSName.IC, Paint.NONE).isVisible();
          case "FreeText" -> annotation.paint(COSName.C, Paint.NONE).isVisible();
          case "Stamp" -> !annotation.showsItsText();
          default -> false;
        };
    return isFilled && annotation.opacity() > NEARLY_SOLID && annotation.blendMode() == null;
  }

  /** An appearance may have a background that its field does not declare. */
  private boolean fillsItsBox() {
    COSStream appearance = annotation.appearance();
    Bytes content = appearance == null ? null : Filters.tryDecode(appearance);
    if (content == null) {
      return false;
    }
    double area = 0;
    for (Operations operations = new Operations(content); operations.next(); ) {
      String operator = operations.operator();
      if (List.of("f", "F", "B", "b").contains(operator) && area > annotation.rect().size() / 2) {
        return true;
      }
      boolean isRectangle = operator.equals("re") && operations.count() == 4;
      area = isRectangle ? Math.abs(operations.number(2) * operations.number(3)) : 0;
    }
    return false;
  }
}
