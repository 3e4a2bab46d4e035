package io.pdfworks.engine.flatten;

import io.pdfworks.engine.content.Operations;
import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.read.Filters;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** Gives a form the resources that it names but lacks, from where viewers would look for them. */
final class LentResources {
  private LentResources() {}

  static void lend(COSStream form, List<COSDictionary> lenders) {
    COSDictionary own = new COSDictionary(Cos.child(form, COSName.RESOURCES));
    Bytes content = Filters.tryDecode(form);
    boolean isChanged = form.getCOSDictionary(COSName.RESOURCES) == null;
    for (Operations each = new Operations(content == null ? new Bytes(0) : content);
        each.next(); ) {
      COSName category = categoryOf(each.operator());
      int operand = COSName.FONT.equals(category) ? 0 : each.count() - 1;
      COSName name = category == null || each.count() == 0 ? null : each.name(operand);
      if (category != null && name != null && !Cos.child(own, category).containsKey(name)) {
        isChanged |= borrow(own, category, name, lenders);
      }
    }
    if (isChanged) {
      form.setItem(COSName.RESOURCES, own);
    }
  }

  private static boolean borrow(
      COSDictionary own, COSName category, COSName name, List<COSDictionary> lenders) {
    for (COSDictionary lender : lenders) {
      COSBase resource = Cos.child(lender, category).getItem(name);
      if (resource != null) {
        COSDictionary named = new COSDictionary(Cos.child(own, category));
        named.setItem(name, resource);
        own.setItem(category, named);
        return true;
      }
    }
    return false;
  }

  private static @Nullable COSName categoryOf(String operator) {
    return switch (operator) {
      case "Tf" -> COSName.FONT;
      case "Do" -> COSName.XOBJECT;
      case "gs" -> COSName.EXT_G_STATE;
      case "cs", "CS" -> COSName.COLORSPACE;
      case "scn", "SCN" -> COSName.PATTERN;
      case "sh" -> COSName.SHADING;
      case "BDC" -> COSName.PROPERTIES;
      default -> null;
    };
  }
}
