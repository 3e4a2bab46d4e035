package io.pdfworks.engine.edit.annotations;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.edit.annotations.look.Annotation;
import io.pdfworks.engine.edit.annotations.look.Look;
import io.pdfworks.engine.read.Filters;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** Changes the opacity of an appearance that cannot be drawn anew, such as a picture's. */
final class Fading {
  private Fading() {}

  static void apply(Annotation annotation, double oldOpacity) {
    COSStream old = annotation.appearance();
    if (old == null) {
      return;
    }
    COSStream form = copyOf(old);
    COSDictionary resources = new COSDictionary(Cos.child(form, COSName.RESOURCES));
    COSDictionary states = new COSDictionary(Cos.child(resources, COSName.EXT_G_STATE));
    // Viewers ignore /CA beside an appearance, so its maker has put the old opacity into it.
    for (COSName name : List.copyOf(states.keySet())) {
      COSDictionary state = new COSDictionary(Cos.child(states, name));
      if (oldOpacity < 1 && Math.abs(state.getFloat(COSName.CA_NS, 1) - oldOpacity) < 0.01) {
        List.of(COSName.CA, COSName.CA_NS).forEach(state::removeItem);
        states.setItem(name, state);
        resources.setItem(COSName.EXT_G_STATE, states);
        form.setItem(COSName.RESOURCES, resources);
      }
    }
    Look.of(annotation, form).giveTo(annotation);
  }

  /** Other annotations may share the original. */
  private static COSStream copyOf(COSStream form) {
    NewStream copy = new NewStream(Filters.rawBytes(form));
    copy.addAll(form);
    return copy;
  }
}
