package io.pdfworks.engine.ocr;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.cos.Precise;
import io.pdfworks.engine.stamp.Stamp;
import io.pdfworks.engine.structure.PageFrame;
import java.util.BitSet;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/**
 * All that is kept of a recognized page until the file is written: a few kilobytes.
 *
 * @param content deflated
 * @param turn degrees clockwise that are added to the page's /Rotate
 * @param tilt degrees clockwise by which its content is straightened
 * @param replaced the indexes of the page's glyphs that give way to it
 */
record Layer(Bytes content, Matrix toPage, int turn, double tilt, BitSet replaced) {
  /** For a page that is displayed in this frame. */
  Stamp toStamp(PageFrame frame, COSDictionary resources) {
    NewStream form = new NewStream(content.array());
    form.setItem(COSName.FILTER, COSName.FLATE_DECODE);
    form.setItem(COSName.SUBTYPE, COSName.FORM);
    form.setItem(COSName.RESOURCES, resources);
    form.setItem(COSName.MATRIX, Precise.matrix(toPage.then(frame.toDisplay())));
    double reach = Math.ceil(frame.width() + frame.height());
    form.setItem(COSName.BBOX, Decimal.array(-reach, -reach, reach, reach));
    return new Stamp(form.toObject(), Stamp.Kind.CONTENT);
  }
}
