package io.pdfworks.converters.office;

import com.sun.star.container.XEnumeration;
import com.sun.star.container.XEnumerationAccess;
import com.sun.star.container.XNameContainer;
import com.sun.star.lang.XMultiServiceFactory;
import com.sun.star.style.XStyleFamiliesSupplier;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextTable;
import io.pdfworks.converters.sandbox.Archives;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.input.CloseShieldInputStream;

/**
 * LibreOffice leaves a link out of the PDF if it has no character style, as in most Word files that
 * a program made. Such links get a style that changes nothing.
 */
final class BareLinks {
  private static final String STYLE = "Bare link";
  private static final List<String> STYLE_NAMES =
      List.of("UnvisitedCharStyleName", "VisitedCharStyleName");
  private static final Set<Object> NO_STYLE =
      Set.of("", "Standard", "Default Style", "No Character Style");

  private BareLinks() {}

  /** Asking LibreOffice takes several calls a paragraph, so the file is looked through first. */
  static boolean areIn(Upload docx) {
    boolean[] found = {false};
    Archives.read(
        docx.path(),
        docx.name(),
        (entry, xml) ->
            found[0] |= entry.getName().matches("word/document\\d*\\.xml") && areIn(xml));
    return found[0];
  }

  static void style(Object document) throws com.sun.star.uno.Exception {
    Object styles =
        Uno.as(XStyleFamiliesSupplier.class, document)
            .getStyleFamilies()
            .getByName("CharacterStyles");
    if (!Uno.as(XNameContainer.class, styles).hasByName(STYLE)) {
      Object style =
          Uno.as(XMultiServiceFactory.class, document)
              .createInstance("com.sun.star.style.CharacterStyle");
      Uno.as(XNameContainer.class, styles).insertByName(STYLE, style);
    }
    styleText(Uno.as(XTextDocument.class, document).getText());
  }

  private static boolean areIn(InputStream xml) {
    try {
      XMLStreamReader reader = Xml.readerOf(CloseShieldInputStream.wrap(xml));
      for (boolean isBare = false; reader.hasNext(); ) {
        if (reader.next() == XMLStreamReader.START_ELEMENT) {
          String name = reader.getLocalName();
          if (isBare && name.equals("t")) {
            return true;
          }
          isBare = name.equals("hyperlink") || (isBare && !name.equals("rStyle"));
        }
      }
    } catch (XMLStreamException _) {
      // Whether the damage matters is for LibreOffice to say.
    }
    return false;
  }

  private static void styleText(Object text) throws com.sun.star.uno.Exception {
    for (Object block : partsOf(text)) {
      if (Uno.is(XTextTable.class, block)) {
        XTextTable table = Uno.as(XTextTable.class, block);
        for (String cell : table.getCellNames()) {
          styleText(table.getCellByName(cell));
        }
      } else {
        for (Object portion : partsOf(block)) {
          stylePortion(portion);
        }
      }
    }
  }

  private static void stylePortion(Object portion) throws com.sun.star.uno.Exception {
    if (Uno.get(portion, "HyperLinkURL") instanceof String url && !url.isEmpty()) {
      for (String property : STYLE_NAMES) {
        if (NO_STYLE.contains(Uno.get(portion, property))) {
          Uno.set(portion, property, STYLE);
        }
      }
    }
  }

  private static List<Object> partsOf(Object whole) throws com.sun.star.uno.Exception {
    List<Object> parts = new ArrayList<>();
    for (XEnumeration rest = Uno.as(XEnumerationAccess.class, whole).createEnumeration();
        rest.hasMoreElements(); ) {
      parts.add(rest.nextElement());
    }
    return parts;
  }
}
