package io.pdfworks.converters.office;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.star.beans.XPropertySet;
import com.sun.star.container.XNameAccess;
import com.sun.star.drawing.XDrawPageSupplier;
import com.sun.star.drawing.XDrawPagesSupplier;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Names the files that a document would have shown the content of. */
final class LinkedFiles {
  /** The formats that are no XML, which only LibreOffice can look through. */
  private static final Set<Format> OPAQUE =
      Set.of(Format.DOC, Format.DOC_95, Format.RTF, Format.XLS, Format.PPT);

  private LinkedFiles() {}

  static List<String> of(Object document, Findings findings) throws com.sun.star.uno.Exception {
    List<String> addresses = new ArrayList<>(findings.links());
    if (OPAQUE.contains(findings.format()) || findings.lock() == Findings.Lock.CLOSED) {
      for (Object page : pagesOf(document, findings.format().family())) {
        for (Object shape : Uno.items(page)) {
          addresses.add(originOf(shape));
        }
      }
      if (findings.format().family() == Family.CALC) {
        Object workbooks = Uno.get(document, "ExternalDocLinks");
        addresses.addAll(List.of(Uno.as(XNameAccess.class, workbooks).getElementNames()));
      }
    }
    return addresses.stream()
        .filter(address -> !address.isBlank())
        .map(LinkedFiles::nameOf)
        .distinct()
        .toList();
  }

  private static List<Object> pagesOf(Object document, Family family)
      throws com.sun.star.uno.Exception {
    return family == Family.WRITER
        ? List.of(Uno.as(XDrawPageSupplier.class, document).getDrawPage())
        : Uno.items(Uno.as(XDrawPagesSupplier.class, document).getDrawPages());
  }

  /** Empty unless it is a linked picture. */
  private static String originOf(Object shape) throws com.sun.star.uno.Exception {
    if (!Uno.as(XPropertySet.class, shape).getPropertySetInfo().hasPropertyByName("Graphic")) {
      return "";
    }
    Object picture = Uno.get(shape, "Graphic");
    return Uno.is(XPropertySet.class, picture)
            && Uno.get(picture, "OriginURL") instanceof String url
        ? url
        : "";
  }

  private static String nameOf(String address) {
    String name = address.replaceAll("[?#].*|[/\\\\]+$", "").replaceAll(".*[/\\\\]", "");
    try {
      return URLDecoder.decode(name.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException _) {
      return name;
    }
  }
}
