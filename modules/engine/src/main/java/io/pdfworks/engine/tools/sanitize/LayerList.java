package io.pdfworks.engine.tools.sanitize;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.scene.Layers;
import io.pdfworks.engine.scrub.Nesting;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** The layers that a viewer offers to switch on. */
final class LayerList {
  private LayerList() {}

  /**
   * A hidden layer stays defined, without a name and off the list, since visible content may depend
   * on its being off.
   *
   * @return whether there was one
   */
  static boolean strip(Sweep sweep, Layers layers) {
    COSDictionary properties = Cos.child(sweep.file().catalog(), COSName.OCPROPERTIES);
    Set<COSBase> hidden = new HashSet<>();
    for (COSDictionary layer : Cos.dictionaries(properties, COSName.OCGS)) {
      String name = Text.of(layer.getItem(COSName.NAME));
      if (layers.hides(layer) && !name.isEmpty()) {
        hidden.add(layer);
        sweep.findings().add(Kind.HIDDEN_LAYERS, 0, name);
        layer.setItem(COSName.NAME, Text.toString(""));
      }
    }
    List<COSDictionary> views = Cos.dictionaries(properties, Cos.name("Configs"));
    views.add(Cos.child(properties, COSName.D));
    for (COSDictionary view : views) {
      for (COSArray list : Nesting.arraysIn(view.getItem(COSName.ORDER))) {
        List<COSBase> items = Cos.items(list);
        items.removeIf(item -> hidden.contains(Cos.resolve(item)));
        list.clear();
        list.addAll(items);
      }
    }
    return !hidden.isEmpty();
  }
}
