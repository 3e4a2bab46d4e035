package io.pdfworks.engine.analysis.tags;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.structure.Document;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** The standard type of a structure element, whatever the file calls it. */
final class Types {
  private static final int MOST_ALIASES = 8;

  private final COSDictionary roleMap;

  Types(Document document) {
    roleMap = Cos.child(Cos.child(document.catalog(), COSName.STRUCT_TREE_ROOT), COSName.ROLE_MAP);
  }

  /** Empty for what is no element. */
  String of(@Nullable COSDictionary element) {
    COSName type = element == null ? null : element.getCOSName(COSName.S);
    for (int alias = 0; type != null && alias < MOST_ALIASES; alias++) {
      COSName meant = roleMap.getCOSName(type);
      if (meant == null || type.getName().equals("Title")) {
        break;
      }
      type = meant;
    }
    return type == null ? "" : type.getName();
  }
}
