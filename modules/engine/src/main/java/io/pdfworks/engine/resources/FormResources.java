package io.pdfworks.engine.resources;

import io.pdfworks.engine.content.Appearances;
import io.pdfworks.engine.content.Operations;
import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.write.Snapshot;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/** Finds the resources with which a viewer draws what a user types. They must stay whole. */
final class FormResources {
  private FormResources() {}

  static List<COSDictionary> of(Snapshot file) {
    List<COSDictionary> resources = new ArrayList<>();
    for (COSDictionary owner : file.dictionaries()) {
      if (owner.getDictionaryObject(COSName.DR) instanceof COSDictionary defaults) {
        resources.add(defaults);
      }
    }
    COSDictionary form = Cos.child(file.catalog(), COSName.ACRO_FORM);
    COSDictionary formFonts = Cos.child(Cos.child(form, COSName.DR), COSName.FONT);
    for (COSDictionary page : file.pages()) {
      for (COSDictionary widget : Cos.dictionaries(page, COSName.ANNOTS)) {
        if (!Cos.is(widget, COSName.SUBTYPE, COSName.WIDGET)) {
          continue;
        }
        Appearances.of(widget).forEach(appearance -> resources.add(fontsOf(appearance)));
        COSName font = fontNamedBy(widget, form);
        if (font != null
            && !formFonts.containsKey(font)
            && Cos.child(fontsOf(page), COSName.FONT).containsKey(font)) {
          resources.add(fontsOf(page));
        }
      }
    }
    return resources;
  }

  private static COSDictionary fontsOf(COSDictionary painter) {
    COSDictionary fonts = new COSDictionary();
    fonts.setItem(COSName.FONT, Cos.child(painter, COSName.RESOURCES).getItem(COSName.FONT));
    return fonts;
  }

  private static @Nullable COSName fontNamedBy(COSDictionary widget, COSDictionary form) {
    Set<COSDictionary> owners = new LinkedHashSet<>();
    COSDictionary field = widget;
    while (field != null && owners.add(field)) {
      field = field.getCOSDictionary(COSName.PARENT);
    }
    owners.add(form);
    for (COSDictionary owner : owners) {
      if (owner.getDictionaryObject(COSName.DA) instanceof COSString settings) {
        for (Operations operations = new Operations(new Bytes(settings.getBytes()));
            operations.next(); ) {
          if (operations.operator().equals("Tf")) {
            return operations.name(operations.count() - 2);
          }
        }
      }
    }
    return null;
  }
}
