package io.pdfworks.converters.web.reader;

import io.pdfworks.converters.web.Remarks;
import io.pdfworks.engine.prose.Folio;
import io.pdfworks.engine.prose.Prose;
import io.pdfworks.engine.run.Warnings;
import java.util.List;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** What all parts of one page are read with. */
record Page(Styles styles, Links links, Pictures pictures) {
  /** In XHTML these may close themselves. As HTML, they would swallow the rest of the page. */
  private static final Pattern SELF_CLOSED =
      Pattern.compile("<(?:script|title|style|textarea|iframe|a)(?:\\s[^<>]*[\"'\\s])?/>");

  static Prose read(String html, boolean withPixels, Remarks remarks) {
    Document document =
        Jsoup.parse(isXhtml(html) ? SELF_CLOSED.matcher(html).replaceAll("") : html);
    boolean hasScripts = document.selectFirst("script") != null;
    Page page = new Page(new Styles(document), new Links(document), new Pictures(withPixels));
    Pruning.prune(document.body(), page.styles, remarks);
    Folio folio = Folio.of(1, Flow.of(document.body(), page, Setting.PLAIN));
    if (hasScripts && folio.body().isEmpty()) {
      remarks.add(
          Warnings.Code.SCRIPTS_NOT_RUN,
          "The page has no text until its scripts have run. Print it with html-to-pdf, and convert that.");
    }
    page.links.warn(remarks);
    page.pictures.warn(remarks);
    return new Prose(document.title(), languageOf(document.expectFirst("html")), List.of(folio));
  }

  private static boolean isXhtml(String html) {
    return html.substring(0, Math.min(html.length(), 1000)).contains("www.w3.org/1999/xhtml");
  }

  private static String languageOf(Element root) {
    String tag = root.attr(root.hasAttr("lang") ? "lang" : "xml:lang").strip().replace('_', '-');
    return tag.matches("[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8}){0,4}") ? tag : "";
  }
}
