package io.pdfworks.engine.html;

import io.pdfworks.engine.Sink;
import io.pdfworks.engine.prose.Block;
import io.pdfworks.engine.prose.Folio;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Prose;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.run.Warnings;
import java.io.IOException;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A whole document as one HTML file, which can run no script and fetch nothing. */
public final class WebPage {
  private static final String HEAD =
      """
      <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta name="referrer" content="no-referrer">
      """;
  private static final String STYLE =
      """
      body{max-width:48em;margin:0 auto;padding:1.5em 1em;line-height:1.55;color:#111;background:#fff;overflow-wrap:break-word}
      h1,h2,h3,h4,h5,h6{line-height:1.25;margin:1.3em 0 .5em}
      h1{font-size:1.8em}h2{font-size:1.4em}h3{font-size:1.2em}h4,h5,h6{font-size:1em}
      a{color:#0b57d0}
      sup,sub{line-height:0}
      li{margin:.25em 0}
      li[data-marker]::marker{content:attr(data-marker) "\\a0"}
      blockquote{margin:1em 0;padding:0 1em;border-inline-start:3px solid #ccc}
      pre{padding:.8em;overflow-x:auto;background:#f5f5f5;line-height:1.35}
      figure{margin:1.5em 0;text-align:center}
      img{max-width:100%;height:auto}
      figcaption,small,.notes,header,footer{font-size:.875em}
      .wide{margin:1em 0;overflow-x:auto}
      table{border-collapse:collapse;font-size:.9em;line-height:1.35}
      th,td{padding:.3em .6em;text-align:start;vertical-align:top;border-bottom:1px solid #ddd}
      thead{border-bottom:2px solid #888}
      .ruled th,.ruled td{border:1px solid #aaa}
      th p,td p,td ul,td ol{margin:.2em 0}
      .center{text-align:center}.end{text-align:end}
      .notes,footer{margin-top:2em;border-top:1px solid #ddd}
      header,footer{color:#555}
      """;

  private final Prose prose;
  private final String title;
  private final Warnings warnings;
  private final Progress progress;

  /** The name stands in for a missing title. */
  public WebPage(Prose prose, String name, Warnings warnings, Progress progress) {
    this.prose = prose;
    this.title = prose.title().isBlank() ? name : prose.title();
    this.warnings = warnings;
    this.progress = progress;
  }

  public void writeTo(Sink sink) throws IOException {
    Markup out = new Markup(sink);
    List<Paragraph> paragraphs = paragraphs();
    Typography usual = Typography.of(paragraphs);
    NavigableSet<Integer> pages =
        prose.folios().stream().map(Folio::number).collect(Collectors.toCollection(TreeSet::new));
    Phrases phrases = new Phrases(out, usual, Set.copyOf(pages));
    head(out, usual, paragraphs);
    runningText("header", Folio::head, out, phrases);
    out.raw("<main>\n");
    List<Block> blocks = Block.withNotesLast(prose.folios());
    new Body(out, phrases, usual).write(blocks, progress);
    blocks.forEach(block -> block.parts().forEach(part -> part.pages().forEach(pages::remove)));
    phrases.anchors(List.copyOf(pages));
    out.raw("</main>\n");
    runningText("footer", Folio::foot, out, phrases);
    out.raw("</body>\n</html>\n").flush();
    if (!phrases.droppedLinks().isEmpty()) {
      warnings.add(
          Warnings.Code.LINKS_DROPPED,
          "The links to "
              + Warnings.some(phrases.droppedLinks())
              + " lead to nothing that the web page has or may open, so only their text is kept.");
    }
  }

  private void head(Markup out, Typography usual, List<Paragraph> paragraphs) {
    List<Paragraph> headings =
        paragraphs.stream().filter(p -> p.role() == Paragraph.Role.HEADING).toList();
    out.raw("<!doctype html>\n<html")
        .attribute("lang", prose.language())
        .attribute("dir", usual.isRightToLeft() ? "rtl" : "ltr")
        .raw(">\n" + HEAD + "<title>")
        .text(title)
        .raw("</title>\n<style>\n" + STYLE)
        .raw("body{font-family:" + Typography.fontStack(usual.family()) + "}\n")
        .raw("h1,h2,h3,h4,h5,h6{font-family:")
        .raw(Typography.fontStack(Typography.of(headings).family()))
        .raw("}\n</style>\n</head>\n<body>\n");
  }

  /** Each different line once, and no bare page number. */
  private void runningText(
      String name, Function<Folio, List<Paragraph>> edge, Markup out, Phrases phrases) {
    Set<String> seen = new TreeSet<>(List.of("", "page", "pageof"));
    List<Paragraph> lines =
        prose.folios().stream()
            .flatMap(folio -> edge.apply(folio).stream())
            .filter(line -> seen.add(lettersOf(line.text())))
            .toList();
    if (!lines.isEmpty()) {
      out.raw("<" + name + ">\n");
      for (Paragraph line : lines) {
        phrases.start("p", line).raw(">");
        phrases.write(line);
        out.raw("</p>\n");
      }
      out.raw("</" + name + ">\n");
    }
  }

  private static String lettersOf(String text) {
    StringBuilder letters = new StringBuilder();
    text.codePoints()
        .filter(Character::isLetter)
        .forEach(c -> letters.appendCodePoint(Character.toLowerCase(c)));
    return letters.toString().matches("[ivx]{1,6}") ? "" : letters.toString();
  }

  private List<Paragraph> paragraphs() {
    return prose.folios().stream()
        .flatMap(folio -> folio.body().stream())
        .flatMap(element -> element.paragraphs().stream())
        .toList();
  }
}
