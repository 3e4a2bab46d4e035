package io.pdfworks.engine.edit;

import io.pdfworks.engine.layout.Size;
import io.pdfworks.engine.stamp.Color;
import io.pdfworks.engine.stamp.Conformance;
import io.pdfworks.engine.stamp.Drawing;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;

/**
 * Colours, resources and fading for what edits draw. They keep to the standard that the file says
 * it meets, such as PDF/A, or else its claim is withdrawn with a warning.
 */
public final class Standards implements Task {
  private final Conformance conformance;
  private final COSObject resources;

  private Standards(Desk desk) {
    conformance = Conformance.of(desk.file(), desk.document(), desk.supplies().warnings());
    COSDictionary named = new COSDictionary();
    named.setItem(COSName.FONT, desk.typesetter().fonts());
    conformance.palette().addTo(named);
    resources = new COSObject(named);
  }

  public static Standards of(Desk desk) {
    return desk.task(Standards.class, Standards::new);
  }

  /** For what the other methods do not see: an annotation without tags, say. */
  public Conformance conformance() {
    return conformance;
  }

  /** The operators that set the colour of text and areas. */
  public String fill(Color color) {
    conformance.allowFor(color);
    return conformance.palette().fill(color);
  }

  /** The operators that set the colour of lines. */
  public String stroke(Color color) {
    conformance.allowFor(color);
    return conformance.palette().stroke(color);
  }

  /** The operators may use those colours, and any line that the desk's typesetter sets. */
  public Drawing drawing(Size size, String operators) {
    return new Drawing(size, operators, resources);
  }

  public Drawing faded(Drawing drawing, double opacity) {
    if (opacity < 1) {
      conformance.allowForTransparency();
    }
    return drawing.faded(opacity);
  }
}
