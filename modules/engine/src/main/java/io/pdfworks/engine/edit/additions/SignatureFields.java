package io.pdfworks.engine.edit.additions;

import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.layout.Size;
import io.pdfworks.engine.stamp.Drawing;
import io.pdfworks.engine.structure.Form;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/**
 * Fields lie over a page's content, so an empty one for a signature may hide what is signed there.
 */
final class SignatureFields {
  private SignatureFields() {}

  /** Such a field stays, for a certificate to sign later, but paints nothing. */
  static void uncover(Overlay place) {
    Bounds signed = place.seen().toArea().transformed(place.leaf().frame().toUserSpace()).bounds();
    for (COSDictionary widget : Cos.dictionaries(place.leaf().dictionary(), COSName.ANNOTS)) {
      Box box = Box.of(widget, COSName.RECT);
      if (box != null
          && isEmptyForSignature(widget)
          && Bounds.of(box).intersection(signed).size() > signed.size() / 4) {
        COSDictionary appearance = new COSDictionary();
        Drawing nothing = new Drawing(new Size(box.width(), box.height()), "", new COSDictionary());
        appearance.setItem(COSName.N, nothing.toForm().toObject());
        widget.setItem(COSName.AP, appearance);
        widget.removeItem(COSName.MK);
      }
    }
  }

  private static boolean isEmptyForSignature(COSDictionary widget) {
    COSDictionary field =
        widget.containsKey(COSName.FT) ? widget : Cos.child(widget, COSName.PARENT);
    return Cos.is(field, COSName.FT, COSName.SIG) && !Form.isSigned(field);
  }
}
