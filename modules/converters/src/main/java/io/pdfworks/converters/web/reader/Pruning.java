package io.pdfworks.converters.web.reader;

import io.pdfworks.converters.web.Remarks;
import io.pdfworks.engine.run.Warnings;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jsoup.nodes.Element;
import org.jsoup.select.NodeFilter.FilterResult;

/** Takes out of a page all that is not its text, and says so where a reader could miss it. */
final class Pruning {
  /** A formula is kept as MathML, and code without the numbers of its lines. */
  private static final String NEVER_TEXT =
      "script, style, template, :not(svg) > title, noscript, noframes, noembed, datalist, rp, video, audio, "
          + "canvas, .katex-html, a.headerlink, a.hash-link, pre .linenos, td.linenos";

  private Pruning() {}

  static void prune(Element body, Styles styles, Remarks remarks) {
    body.select(NEVER_TEXT).remove();
    Set<String> kinds = new LinkedHashSet<>();
    List<Element> unwanted = new ArrayList<>();
    body.filter((node, depth) -> {
      // A page that hides its whole body does so only until it has loaded.
      String kind = depth > 0 && node instanceof Element each ? kindOf(each, styles.of(each)) : "";
      if (kind.isEmpty()) {
        return FilterResult.CONTINUE;
      }
      Element element = (Element) node;
      if (element.hasText() || element.hasAttr("src") || element.hasAttr("srcdoc")) {
        kinds.add(kind);
      }
      unwanted.add(element);
      return FilterResult.SKIP_ENTIRELY;
    });
    // Only now, since a selector may count an element's siblings.
    unwanted.reversed().forEach(Element::remove);
    if (!kinds.isEmpty()) {
      remarks.add(
          Warnings.Code.HIDDEN_PARTS_SKIPPED,
          "These parts of the page were left out: " + Warnings.some(kinds) + ".");
    }
  }

  /** Empty for what stays. */
  private static String kindOf(Element element, Map<String, String> style) {
    if (isHidden(element, style)) {
      return "hidden content";
    }
    if (element.nameIs("nav") || element.attr("role").equals("navigation")) {
      return "menus";
    }
    return element.nameIs("iframe") || element.nameIs("frame") ? "frames" : "";
  }

  private static boolean isHidden(Element element, Map<String, String> style) {
    boolean isUsuallyHidden =
        (element.hasAttr("hidden") && !element.attr("hidden").equals("until-found"))
            || (element.nameIs("dialog") && !element.hasAttr("open"));
    return style.getOrDefault("display", isUsuallyHidden ? "none" : "").equals("none")
        || style.getOrDefault("visibility", "").matches("hidden|collapse");
  }
}
