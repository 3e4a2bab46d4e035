package io.pdfworks.engine.edit;

import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.layout.Size;
import io.pdfworks.engine.stamp.Drawing;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Form XObjects whose content is in a page's user space. */
public final class PageForms {
  private PageForms() {}

  /** What lies outside the bounds is cut off. */
  public static NewStream of(String operators, Bounds bounds, COSBase resources) {
    NewStream form = new Drawing(new Size(0, 0), operators, resources).toForm();
    form.setItem(
        COSName.BBOX, Decimal.array(bounds.left(), bounds.bottom(), bounds.right(), bounds.top()));
    return form;
  }

  /** The operator that sets it, if one is needed. Its state goes into the list. */
  public static String opacity(double alpha, COSDictionary states) {
    if (alpha >= 1 && states.size() == 0) {
      return "";
    }
    String name = "Alpha" + (int) (100 * alpha);
    COSDictionary state = new COSDictionary();
    state.setItem(COSName.CA, Decimal.of(alpha));
    state.setItem(COSName.CA_NS, Decimal.of(alpha));
    states.setItem(name, state);
    return "/" + name + " gs ";
  }
}
