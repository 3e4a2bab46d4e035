package io.pdfworks.engine.scene;

import io.pdfworks.engine.content.Operations;
import io.pdfworks.engine.content.Token;
import io.pdfworks.engine.cos.Text;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSString;

/** Follows the marked content of one painting. */
final class Sections {
  private final Painting painting;
  private final Layers layers;
  private Section current;
  private int depth;

  Sections(Painting painting, Layers layers, Section outer) {
    this.painting = painting;
    this.layers = layers;
    current = outer;
  }

  Section current() {
    return current;
  }

  /** For a form or an image, which can name a layer itself. */
  Section around(COSDictionary object) {
    return layers.hides(object.getItem(COSName.OC)) ? current.hidden() : current;
  }

  void open(Operations op) {
    depth++;
    COSName name = op.count() == 2 ? op.name(1) : null;
    if (painting.scope().find(COSName.PROPERTIES, name) instanceof COSDictionary named) {
      COSBase replacement = named.getDictionaryObject(COSName.ACTUAL_TEXT);
      current =
          new Section(
              current,
              new Section.Opening(painting, Span.of(op), named),
              named.getInt(COSName.MCID, Section.NO_ID),
              replacement == null ? null : Text.of(replacement),
              COSName.OC.equals(op.name(0)) && layers.hides(named));
    } else {
      current = withOwnProperties(op);
    }
  }

  void close() {
    Section outer = current.outer();
    if (depth > 0 && outer != null) {
      depth--;
      current = outer;
    }
  }

  private Section withOwnProperties(Operations op) {
    int markedId = Section.NO_ID;
    String replacement = null;
    boolean hasStrings = false;
    for (int at = 2; at < op.count(); at++) {
      byte[] string = op.string(at);
      hasStrings |= string != null;
      if (string != null && COSName.ACTUAL_TEXT.equals(op.name(at - 1))) {
        replacement = Text.of(new COSString(string));
      } else if (op.kind(at) == Token.NUMBER && COSName.MCID.equals(op.name(at - 1))) {
        markedId = (int) op.number(at);
      }
    }
    Section.Opening opening =
        hasStrings || markedId != Section.NO_ID
            ? new Section.Opening(painting, Span.of(op), null)
            : null;
    return new Section(current, opening, markedId, replacement, false);
  }
}
