package io.pdfworks.engine.compare.report;

import io.pdfworks.engine.cos.Cos;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** What it takes to mix two pages in the viewer, so that nothing has to be rendered here. */
final class Blending {
  private static final List<String> MODES = List.of("Multiply", "Screen");

  private Blending() {}

  /** The forms, and a graphics state for each mode under its own name. */
  static COSDictionary resources(COSDictionary forms) {
    COSDictionary states = new COSDictionary();
    for (String mode : MODES) {
      COSDictionary state = new COSDictionary();
      state.setName(COSName.BM, mode);
      states.setItem(mode, state);
    }
    COSDictionary resources = new COSDictionary();
    resources.setItem(COSName.EXT_G_STATE, states);
    Cos.setUnlessEmpty(resources, COSName.XOBJECT, forms);
    return resources;
  }

  static COSDictionary group() {
    COSDictionary group = new COSDictionary();
    group.setItem(COSName.S, COSName.TRANSPARENCY);
    group.setItem(COSName.CS, COSName.DEVICERGB);
    group.setBoolean(COSName.I, true);
    return group;
  }
}
