package io.pdfworks.engine.edit.annotations.look;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.stamp.Drawing;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/**
 * What an annotation shows.
 *
 * @param toPage quarter turns and a shift
 */
public record Look(Drawing drawing, Matrix toPage) {
  private static final String BLEND = "Blend";

  /** Makes this its appearance, at its opacity, and fits its rectangle to it. */
  public void giveTo(Annotation annotation) {
    Drawing faded = drawing.faded(annotation.opacity());
    // A marker darkens the paper and leaves the letters as they are.
    Drawing whole = annotation.is("Highlight") ? blended(faded, Cos.name("Multiply")) : faded;
    NewStream form = whole.toForm();
    if (toPage.a() != 1) {
      form.setItem(
          COSName.MATRIX, Decimal.array(toPage.a(), toPage.b(), toPage.c(), toPage.d(), 0, 0));
    }
    annotation.setAppearance(form.toObject());
    Bounds box = new Bounds(0, 0, drawing.size().width(), drawing.size().height());
    annotation.setRect(box.toArea().transformed(toPage).bounds());
  }

  public static Drawing blended(Drawing drawing, COSName mode) {
    COSDictionary state = new COSDictionary();
    state.setItem(COSName.BM, mode);
    COSDictionary resources = new COSDictionary((COSDictionary) drawing.resources());
    COSDictionary states = new COSDictionary(Cos.child(resources, COSName.EXT_G_STATE));
    states.setItem(BLEND, state);
    resources.setItem(COSName.EXT_G_STATE, states);
    return new Drawing(drawing.size(), "/" + BLEND + " gs\n" + drawing.operators(), resources);
  }
}
