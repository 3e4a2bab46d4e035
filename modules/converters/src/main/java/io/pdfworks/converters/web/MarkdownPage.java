package io.pdfworks.converters.web;

import io.pdfworks.engine.ToolException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.Extension;
import org.commonmark.ext.autolink.AutolinkExtension;
import org.commonmark.ext.footnotes.FootnotesExtension;
import org.commonmark.ext.front.matter.YamlFrontMatterExtension;
import org.commonmark.ext.front.matter.YamlFrontMatterVisitor;
import org.commonmark.ext.gfm.strikethrough.StrikethroughExtension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.heading.anchor.HeadingAnchorExtension;
import org.commonmark.ext.task.list.items.TaskListItemsExtension;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** Makes a page for printing out of Markdown as GitHub reads it. */
final class MarkdownPage {
  private static final String STYLE = Resources.text("markdown.css");
  private static final List<Extension> EXTENSIONS =
      List.of(
          TablesExtension.create(),
          StrikethroughExtension.create(),
          TaskListItemsExtension.create(),
          FootnotesExtension.create(),
          HeadingAnchorExtension.create(),
          AutolinkExtension.create());

  /** Without a key and a closing line, the dashes are a rule, and what follows them is text. */
  private static final Pattern FRONT_MATTER =
      Pattern.compile("(?s)---[ \\t]*\\R\\s*[\\w-]+:.{0,20000}?\\R(---|\\.\\.\\.)[ \\t]*(\\R|$)");

  private MarkdownPage() {}

  static boolean isNamed(String path) {
    return path.matches("(?is).*\\.(md|markdown|mdown|mkd)");
  }

  /** The name is for messages. */
  static String html(String markdown, String name) {
    List<Extension> extensions = new ArrayList<>(EXTENSIONS);
    if (FRONT_MATTER.matcher(markdown).lookingAt()) {
      extensions.add(YamlFrontMatterExtension.create());
    }
    try {
      Node root = Parser.builder().extensions(extensions).build().parse(markdown);
      YamlFrontMatterVisitor front = new YamlFrontMatterVisitor();
      root.accept(front);
      return page(
          HtmlRenderer.builder().extensions(extensions).build().render(root), front.getData());
    } catch (StackOverflowError _) {
      throw TextFiles.refusal(
          ToolException.Code.LIMIT_EXCEEDED,
          name,
          "nests its quotes, lists or emphasis too deeply. Flatten them.");
    }
  }

  private static String page(String body, Map<String, List<String>> front) {
    Document page = Jsoup.parse("<!doctype html><body>" + body);
    page.outputSettings().prettyPrint(false);
    page.head().appendElement("style").appendChild(new DataNode(STYLE));
    String title = value(front, "title");
    List<String> byline =
        Stream.of("subtitle", "author", "date")
            .map(key -> value(front, key))
            .filter(text -> !text.isEmpty())
            .toList();
    Element heading = page.selectFirst("h1");
    if (!title.isEmpty() && (heading == null || !heading.text().equals(title))) {
      heading = page.body().prependElement("h1").text(title);
    }
    if (!byline.isEmpty()) {
      Element line =
          page.body().prependElement("p").addClass("byline").text(String.join(" · ", byline));
      if (heading != null && !title.isEmpty()) {
        heading.after(line);
      }
    }
    page.title(heading == null ? "" : heading.text());
    if (!value(front, "lang").isEmpty()) {
      page.expectFirst("html").attr("lang", value(front, "lang"));
    }
    page.select("body > :not(pre):not([dir])").attr("dir", "auto");
    page.select("details").attr("open", "");
    return page.outerHtml();
  }

  private static String value(Map<String, List<String>> front, String key) {
    return String.join(", ", front.getOrDefault(key, List.of())).strip();
  }
}
