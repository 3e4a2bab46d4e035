package io.pdfworks.engine.scrub;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.redact.findings.Place;
import io.pdfworks.engine.write.Node;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/**
 * A dictionary or a stream, and where in its file it stands.
 *
 * @param reference what leads to it: the dictionary itself where it is no object of its own
 * @param page from 1, or 0 where it belongs to no page
 */
public record Part(COSDictionary dictionary, COSBase reference, Role role, Place place, int page) {
  public boolean isAnnotation() {
    return isAnnotation(dictionary);
  }

  static boolean isAnnotation(COSDictionary dictionary) {
    return dictionary.getDictionaryObject(COSName.RECT) instanceof COSArray
        && !Cos.is(dictionary, COSName.TYPE, COSName.PAGE);
  }

  /** The text of an entry; empty unless it is a name or a string. */
  public String text(COSName key) {
    return Text.of(dictionary.getItem(key));
  }

  /** Puts other data in the place of a snapshot's stream, for all that refer to it. */
  void replaceData(byte[] data, boolean keepsFilters) {
    NewStream stream = new NewStream(data);
    stream.addAll(dictionary);
    stream.removeItem(COSName.DL);
    if (!keepsFilters) {
      stream.removeItem(COSName.FILTER);
      stream.removeItem(COSName.DECODE_PARMS);
    }
    if (reference instanceof Node node) {
      node.set(stream);
    }
  }
}
