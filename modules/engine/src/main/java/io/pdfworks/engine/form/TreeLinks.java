package io.pdfworks.engine.form;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.form.fields.FieldNode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;

/**
 * Some viewers go down the field tree and others up from the page, so both ways must lead through.
 */
final class TreeLinks {
  private final Map<COSDictionary, Set<COSDictionary>> kidsByOwner = new HashMap<>();

  /**
   * @param settings the /AcroForm dictionary
   */
  void complete(FieldNode widget, COSDictionary settings) {
    boolean isReached = false;
    for (FieldNode node : widget.lineage()) {
      FieldNode parent = node.parent();
      if (parent != null && parent.reference() instanceof COSObject) {
        node.dictionary().setItem(COSName.PARENT, parent.reference());
      }
      isReached = isReached || node.isListed();
      if (!isReached && node.reference() instanceof COSObject) {
        list(
            node,
            parent == null ? settings : parent.dictionary(),
            parent == null ? COSName.FIELDS : COSName.KIDS);
      }
    }
  }

  private void list(FieldNode node, COSDictionary owner, COSName key) {
    Set<COSDictionary> kids = kidsByOwner.get(owner);
    if (kids == null) {
      kids = new HashSet<>(Cos.dictionaries(owner, key));
      kidsByOwner.put(owner, kids);
      // An array of its own, since a page may use the same one for its annotations.
      owner.setItem(key, Cos.array(Cos.items(owner.getItem(key))));
    }
    if (kids.add(node.dictionary())) {
      owner.getCOSArray(key).add(node.reference());
    }
  }
}
