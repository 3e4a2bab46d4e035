package io.pdfworks.converters.office;

import com.sun.star.beans.Property;
import com.sun.star.beans.PropertyAttribute;
import com.sun.star.beans.XPropertySet;
import com.sun.star.container.XNameAccess;
import com.sun.star.container.XNameContainer;
import com.sun.star.lang.XMultiServiceFactory;
import com.sun.star.sheet.XSpreadsheetDocument;
import com.sun.star.style.XStyleFamiliesSupplier;
import java.util.HashMap;
import java.util.Map;

/** A workbook's page styles. In OpenDocument, sheets of any width may share one. */
final class PageStyles {
  private static final String PROPERTY = "PageStyle";

  private final Object workbook;
  private final XNameContainer styles;
  private final Map<String, Integer> users = new HashMap<>();
  private int copies;

  PageStyles(Object workbook) throws com.sun.star.uno.Exception {
    this.workbook = workbook;
    XNameAccess families = Uno.as(XStyleFamiliesSupplier.class, workbook).getStyleFamilies();
    styles = Uno.as(XNameContainer.class, families.getByName("PageStyles"));
    for (Object sheet : Uno.items(Uno.as(XSpreadsheetDocument.class, workbook).getSheets())) {
      users.merge(nameOf(sheet), 1, Integer::sum);
    }
  }

  Object of(Object sheet) throws com.sun.star.uno.Exception {
    return styles.getByName(nameOf(sheet));
  }

  /** The sheet's style, made such that changing it changes no other sheet. */
  Object copyFor(Object sheet) throws com.sun.star.uno.Exception {
    XPropertySet shared = Uno.as(XPropertySet.class, of(sheet));
    if (users.merge(nameOf(sheet), -1, Integer::sum) == 0) {
      return shared;
    }
    Object copy =
        Uno.as(XMultiServiceFactory.class, workbook).createInstance("com.sun.star.style.PageStyle");
    String name = "PDFWorks " + ++copies;
    styles.insertByName(name, copy);
    for (Property property : shared.getPropertySetInfo().getProperties()) {
      if ((property.Attributes & PropertyAttribute.READONLY) == 0 && isCopied(property.Name)) {
        Uno.set(copy, property.Name, shared.getPropertyValue(property.Name));
      }
    }
    Uno.set(sheet, PROPERTY, name);
    return copy;
  }

  private static boolean isCopied(String property) {
    return property.matches(
        "Width|Height|IsLandscape|.*Margin|Center.*|Print[A-Z].*|FirstPageNumber|NumberingType"
            + "|.*Content|(Header|Footer)(IsOn|IsShared|IsDynamicHeight|Height|BodyDistance)");
  }

  private static String nameOf(Object sheet) throws com.sun.star.uno.Exception {
    return (String) Uno.get(sheet, PROPERTY);
  }
}
