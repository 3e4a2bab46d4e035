package io.pdfworks.converters.web.reader;

import io.pdfworks.converters.reading.Line;
import io.pdfworks.engine.prose.Element;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Paragraph.Role;
import io.pdfworks.engine.prose.Picture;
import io.pdfworks.engine.prose.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jspecify.annotations.Nullable;

/** Walks a body or a cell, and cuts it into paragraphs. The parser bounds how deep that goes. */
final class Flow {
  private static final Set<String> BLOCKS =
      Set.of(
          """
          address article aside blockquote caption center dd details dialog dir div dl dt fieldset \
          figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li listing main \
          menu ol p plaintext pre search section summary table td th tr ul xmp\
          """
              .split(" "));

  private final Page page;
  private final List<Element> elements = new ArrayList<>();
  private final List<Picture> afterLine = new ArrayList<>();
  private final Line line = new Line();
  private final Items items = new Items();

  /** The list item whose first paragraph is still to come. */
  private Items.@Nullable Item item;

  private Flow(Page page) {
    this.page = page;
  }

  static List<Element> of(Node parent, Page page, Setting setting) {
    Flow flow = new Flow(page);
    flow.readChildren(parent, setting);
    flow.endParagraph(setting);
    return flow.elements;
  }

  private void readChildren(Node parent, Setting setting) {
    for (Node child : parent.childNodes()) {
      if (child instanceof TextNode text) {
        add(text.getWholeText(), setting);
      } else if (child instanceof org.jsoup.nodes.Element tag) {
        read(tag, setting);
      }
    }
  }

  private void read(org.jsoup.nodes.Element tag, Setting outer) {
    Map<String, String> style = page.styles().of(tag);
    Setting inner = outer.within(tag, style, page.links());
    String standIn = StandIns.textOf(tag);
    if (standIn != null) {
      add(standIn, inner);
    } else if (tag.nameIs("br")) {
      breakLine(outer);
    } else if (tag.nameIs("img") || tag.nameIs("svg")) {
      page.pictures().of(tag).ifPresent(picture -> place(picture, outer));
    } else if (!isBlock(tag, style) && inner.role() == outer.role()) {
      // Boxes of their own, which a style sheet keeps apart without any space between them.
      String edge = tag.nameIs("button") || BLOCKS.contains(tag.normalName()) ? " " : "";
      add(edge, outer);
      readChildren(tag, inner);
      add(edge, outer);
    } else if (outer.role() == Role.CODE || outer.role() == Role.HEADING) {
      endLine(outer);
      readChildren(tag, inner);
      endLine(outer);
    } else {
      endParagraph(outer);
      readBlock(tag, style, inner);
    }
  }

  private void readBlock(org.jsoup.nodes.Element tag, Map<String, String> style, Setting setting) {
    if (tag.nameIs("table") && Tables.holdsData(tag)) {
      elements.addAll(Tables.read(tag, page, setting));
      return;
    }
    Items.Item started = items.startedBy(tag, style, setting.listDepth());
    item = started == null ? item : started;
    readChildren(tag, setting);
    endParagraph(setting);
    item = started == null ? item : null;
  }

  private void add(String text, Setting setting) {
    String lines = text.replace("\r\n", "\n").replace('\r', '\n');
    if (setting.role() == Role.CODE) {
      line.addCode(lines);
    } else if (setting.keepsLines()) {
      line.addLines(lines, setting.look(), setting.link());
    } else {
      line.add(lines, setting.look(), setting.link());
    }
  }

  /** For a block within code or a heading, which stays one paragraph. */
  private void endLine(Setting setting) {
    if (setting.role() == Role.CODE) {
      line.endLine();
    } else {
      add(" ", setting);
    }
  }

  private void breakLine(Setting setting) {
    line.breakLine();
    if (line.endsInBlankLine() && setting.role() != Role.CODE && setting.role() != Role.HEADING) {
      endParagraph(setting);
    }
  }

  /** In the middle of a sentence, a picture's description is part of that sentence. */
  private void place(Picture picture, Setting setting) {
    boolean isEmoji = picture.description().codePoints().noneMatch(Character::isLetterOrDigit);
    if (line.isEmpty() && item == null && setting.role() != Role.HEADING && !isEmoji) {
      elements.add(picture);
      return;
    }
    add(isEmoji ? picture.description() : " " + picture.description(), setting);
    if (picture.pixels() != null || !picture.labels().isEmpty()) {
      afterLine.add(new Picture("", picture.labels(), picture.pixels(), picture.box()));
    }
  }

  private void endParagraph(Setting setting) {
    List<Run> runs = line.take();
    if (!runs.isEmpty()) {
      boolean isItem = setting.role() != Role.HEADING && setting.role() != Role.CODE;
      int level = setting.role() == Role.HEADING ? setting.headingLevel() : 0;
      elements.add(
          item != null && isItem ? item.with(runs) : Paragraph.of(setting.role(), level, "", runs));
      item = null;
    }
    elements.addAll(afterLine);
    afterLine.clear();
  }

  private static boolean isBlock(org.jsoup.nodes.Element tag, Map<String, String> style) {
    String display =
        style.getOrDefault("display", BLOCKS.contains(tag.normalName()) ? "block" : "");
    return display.matches("block|flex|grid|flow-root|list-item|table.*") || tag.nameIs("table");
  }
}
