package io.pdfworks.engine.resources;

import io.pdfworks.engine.content.Appearances;
import io.pdfworks.engine.content.Operations;
import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.font.SubsetTag;
import io.pdfworks.engine.write.Snapshot;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/** The resources with which a viewer draws what a user types. */
final class FormResources {
  private final List<COSDictionary> defaults = new ArrayList<>();
  private final List<COSDictionary> fallbacks = new ArrayList<>();
  private final NamesInContent named = new NamesInContent();

  FormResources(Snapshot file) {
    for (COSDictionary owner : file.dictionaries()) {
      if (owner.getDictionaryObject(COSName.DR) instanceof COSDictionary resources) {
        defaults.add(resources);
      }
      if (owner.getDictionaryObject(COSName.DA) instanceof COSString settings) {
        named.add(new Bytes(settings.getBytes()));
      }
    }
    COSDictionary form = Cos.child(file.catalog(), COSName.ACRO_FORM);
    COSDictionary formFonts = Cos.child(Cos.child(form, COSName.DR), COSName.FONT);
    for (COSDictionary page : file.pages()) {
      for (COSDictionary widget : Cos.dictionaries(page, COSName.ANNOTS)) {
        if (!Cos.is(widget, COSName.SUBTYPE, COSName.WIDGET)) {
          continue;
        }
        Appearances.of(widget).forEach(appearance -> fallbacks.add(fontsOf(appearance)));
        COSName font = fontNamedBy(widget, form);
        if (font != null
            && !formFonts.containsKey(font)
            && Cos.child(fontsOf(page), COSName.FONT).containsKey(font)) {
          fallbacks.add(fontsOf(page));
        }
      }
    }
  }

  /** Every /DR. */
  List<COSDictionary> defaults() {
    return defaults;
  }

  /** The fonts of appearances and pages, where viewers look for one that /DR lacks. */
  List<COSDictionary> fallbacks() {
    return fallbacks;
  }

  /** Whether the settings of some field or note name it. */
  boolean typesWith(COSName name) {
    return named.contains(name);
  }

  /** Whether a font is the same whatever was written with it. Viewers expect some such in /DR. */
  static boolean isStockFont(@Nullable COSBase resource) {
    return resource instanceof COSDictionary font
        && font.getDictionaryObject(COSName.BASE_FONT) instanceof COSName name
        && !SubsetTag.isIn(Text.keyOfName(name))
        && !font.containsKey(COSName.TO_UNICODE);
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
