package io.pdfworks.engine.assemble;

import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.structure.Form;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;

/**
 * A signature covers the exact bytes of its file, so none survives. Its field stays, unsigned, and
 * its picture stays on the page as a stamp: viewers do not draw that of an unsigned field.
 */
final class Signatures {
  private static final List<COSName> PICTURE =
      List.of(COSName.RECT, COSName.AP, COSName.AS, COSName.F, COSName.OC);

  private Signatures() {}

  static void invalidate(Excerpt excerpt, Warnings warnings) {
    Document document = excerpt.document();
    if (document.form().hasSignature()) {
      excerpt.pages().forEach(placed -> keepPictures(excerpt, placed));
    }
    COSDictionary permissions = Cos.child(document.catalog(), COSName.PERMS);
    if (document.form().hasSignature() || permissions.containsKey(COSName.DOCMDP)) {
      warn(document, warnings);
    } else if (permissions.size() > 0) {
      warnings.add(
          Warnings.Code.SIGNATURE_INVALIDATED,
          document.quotedName()
              + " has usage rights for Adobe Reader, which are signed and hold only for the exact file. The result is without them. Current readers fill and save forms all the same.");
    }
    excerpt.onWrite(field -> {
      if (!Form.isSigned(field)) {
        return field;
      }
      warn(document, warnings);
      return Excerpt.with(field, COSName.V, null);
    });
  }

  private static void keepPictures(Excerpt excerpt, PlacedPage placed) {
    List<COSBase> annotations = Cos.items(placed.page().getItem(COSName.ANNOTS));
    for (COSDictionary widget : Cos.dictionaries(placed.page(), COSName.ANNOTS)) {
      COSDictionary parent = excerpt.document().form().parentOf(widget);
      boolean signed = Form.isSigned(widget) || (parent != null && Form.isSigned(parent));
      if (signed && widget.containsKey(COSName.AP) && Box.of(widget, COSName.RECT) != null) {
        COSDictionary stamp = Cos.ofType(COSName.ANNOT);
        stamp.setName(COSName.SUBTYPE, "Stamp");
        PICTURE.forEach(key -> stamp.setItem(key, widget.getItem(key)));
        annotations.add(new COSObject(stamp));
        COSDictionary invisible = excerpt.draft(widget);
        invisible.setItem(COSName.RECT, COSArray.ofCOSIntegers(List.of(0, 0, 0, 0)));
        invisible.removeItem(COSName.AP);
      }
    }
    Cos.setArray(placed.page(), COSName.ANNOTS, annotations);
  }

  private static void warn(Document document, Warnings warnings) {
    warnings.add(
        Warnings.Code.SIGNATURE_INVALIDATED,
        document.quotedName()
            + " is digitally signed, and a signature holds only for the exact file. The result is unsigned, though a visible signature stays as a picture. Keep the original as proof.");
  }
}
