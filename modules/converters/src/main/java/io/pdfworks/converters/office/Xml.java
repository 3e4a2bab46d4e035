package io.pdfworks.converters.office;

import java.io.InputStream;
import java.util.List;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Opens a stranger's XML. It can declare no entity, and so can neither grow nor name a file. */
public final class Xml {
  private static final XMLInputFactory FACTORY = XMLInputFactory.newDefaultFactory();

  static {
    FACTORY.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    FACTORY.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    // The JDK counts each "&amp;" against the first two, and real files nest deeper than its 100.
    for (String limit :
        List.of("maxGeneralEntitySizeLimit", "totalEntitySizeLimit", "maxElementDepth")) {
      FACTORY.setProperty("jdk.xml." + limit, 0);
    }
  }

  private Xml() {}

  public static XMLStreamReader readerOf(InputStream xml) throws XMLStreamException {
    return FACTORY.createXMLStreamReader(xml);
  }
}
