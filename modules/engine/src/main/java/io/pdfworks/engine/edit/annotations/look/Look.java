package io.pdfworks.engine.edit.annotations.look;

import io.pdfworks.engine.content.Appearances;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.layout.Size;
import io.pdfworks.engine.stamp.Drawing;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSStream;

/**
 * What an annotation shows.
 *
 * @param toPage quarter turns and a shift
 */
public record Look(Drawing drawing, Matrix toPage) {
  private static final String BLEND = "Blend";

  /** One of the annotation's appearances, stretched over its rectangle as viewers do it. */
  public static Look of(Annotation annotation, COSStream appearance) {
    // As an appearance it could do without a subtype, but not as something to draw.
    appearance.setItem(COSName.SUBTYPE, COSName.FORM);
    return of(annotation, appearance, new COSObject(appearance));
  }

  public static Look of(Annotation annotation, COSStream appearance, COSObject reference) {
    Bounds rect = annotation.rect();
    Size size = new Size(rect.width(), rect.height());
    Matrix place =
        Appearances.placement(annotation.dictionary(), appearance)
            .then(Matrix.translation(-rect.left(), -rect.bottom()));
    return new Look(
        Drawing.of(reference, size).on(size, List.of(place)),
        Matrix.translation(rect.left(), rect.bottom()));
  }

  public Look moved(Matrix by) {
    return new Look(drawing, toPage.then(by));
  }

  /** Makes this its appearance, at its opacity, and fits its rectangle to it. */
  public void giveTo(Annotation annotation) {
    Drawing whole = blended(drawing.faded(annotation.opacity()), annotation);
    NewStream form = whole.toForm();
    if (toPage.a() != 1) {
      form.setItem(
          COSName.MATRIX, Decimal.array(toPage.a(), toPage.b(), toPage.c(), toPage.d(), 0, 0));
    }
    annotation.setAppearance(form.toObject());
    Bounds box = new Bounds(0, 0, drawing.size().width(), drawing.size().height());
    annotation.setRect(box.toArea().transformed(toPage).bounds());
  }

  /** In the annotation's blend mode. */
  public static Drawing blended(Drawing drawing, Annotation annotation) {
    COSName mode = annotation.blendMode();
    if (mode == null) {
      return drawing;
    }
    COSDictionary state = new COSDictionary();
    state.setItem(COSName.BM, mode);
    COSDictionary resources = new COSDictionary((COSDictionary) drawing.resources());
    COSDictionary states = new COSDictionary(Cos.child(resources, COSName.EXT_G_STATE));
    states.setItem(BLEND, state);
    resources.setItem(COSName.EXT_G_STATE, states);
    return new Drawing(drawing.size(), "/" + BLEND + " gs\n" + drawing.operators(), resources);
  }
}
