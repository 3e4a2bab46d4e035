package io.pdfworks.engine.stamp;

import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.layout.Size;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;

/**
 * Operators that paint a box whose lower left corner is the origin.
 *
 * @param resources what the operators name
 */
public record Drawing(Size size, String operators, COSBase resources) {
  private static final String FORM = "Form";

  /** Draws a form XObject of that size. */
  public static Drawing of(COSObject form, Size size) {
    return new Drawing(size, "/" + FORM + " Do\n", naming(COSName.XOBJECT, FORM, form));
  }

  /** A sheet that has this drawing at each of the places. */
  public Drawing on(Size sheet, List<Matrix> places) {
    return new Drawing(
        sheet,
        places.stream()
            .map(place -> Operators.within(place, operators))
            .collect(Collectors.joining()),
        resources);
  }

  /** With another drawing over it, which must have the same resources. */
  public Drawing under(Drawing other) {
    return new Drawing(size, operators + other.operators, resources);
  }

  /** Fades as a whole, so that joined letters and stacked shapes do not show through each other. */
  public Drawing faded(double opacity) {
    if (opacity >= 1) {
      return this;
    }
    COSDictionary group = new COSDictionary();
    group.setItem(COSName.S, COSName.TRANSPARENCY);
    NewStream whole = toForm();
    whole.setItem(COSName.GROUP, group);
    COSDictionary state = new COSDictionary();
    state.setItem(COSName.CA, Decimal.of(opacity));
    state.setItem(COSName.CA_NS, Decimal.of(opacity));
    COSDictionary named = naming(COSName.XOBJECT, FORM, whole.toObject());
    named.addAll(naming(COSName.EXT_G_STATE, "Faded", state));
    return new Drawing(size, "/Faded gs /" + FORM + " Do\n", named);
  }

  /** As marked content, with a tag and its properties: {@code /P<</MCID 0>>}. */
  public Drawing marked(String tag) {
    return new Drawing(size, Operators.marked(tag, operators), resources);
  }

  /** For a page that has nothing else on it. */
  public NewStream toContent() {
    return Operators.stream(operators);
  }

  /** What lies outside the box is cut off. */
  public NewStream toForm() {
    NewStream form = toContent();
    form.setItem(COSName.TYPE, COSName.XOBJECT);
    form.setItem(COSName.SUBTYPE, COSName.FORM);
    form.setItem(COSName.BBOX, Decimal.array(0, 0, size.width(), size.height()));
    form.setItem(COSName.RESOURCES, resources);
    return form;
  }

  private static COSDictionary naming(COSName kind, String name, COSBase value) {
    COSDictionary names = new COSDictionary();
    names.setItem(name, value);
    COSDictionary resources = new COSDictionary();
    resources.setItem(kind, names);
    return resources;
  }
}
