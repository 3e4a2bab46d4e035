package io.pdfworks.converters.web.reader;

import io.pdfworks.converters.web.Remarks;
import io.pdfworks.engine.prose.Link;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Wording;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Makes a page's links whole, and keeps count of those that cannot be. */
final class Links {
  private final Set<String> dropped = new LinkedHashSet<>();

  /** A saved page often still says where it came from. */
  Links(Document document) {
    Element home = document.selectFirst("link[rel=canonical][href^=http]");
    if (document.baseUri().isEmpty() && home != null) {
      document.setBaseUri(home.attr("href"));
    }
  }

  @Nullable Link of(Element anchor) {
    String written = anchor.attr("href").strip();
    if (written.isEmpty() || written.startsWith("#")) {
      return null;
    }
    Link link = Link.to(written);
    if (link == null) {
      link = Link.to(written.startsWith("//") ? "https:" + written : anchor.absUrl("href"));
    }
    if (link == null) {
      dropped.add(Wording.quoted(written));
    }
    return link;
  }

  void warn(Remarks remarks) {
    if (!dropped.isEmpty()) {
      remarks.add(
          Warnings.Code.LINKS_DROPPED,
          "The links to %s are no whole web addresses, so only their text is kept."
              .formatted(Warnings.some(dropped)));
    }
  }
}
