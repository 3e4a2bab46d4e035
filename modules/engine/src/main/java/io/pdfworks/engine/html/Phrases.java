package io.pdfworks.engine.html;

import io.pdfworks.engine.prose.Block;
import io.pdfworks.engine.prose.Link;
import io.pdfworks.engine.prose.Look;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Run;
import io.pdfworks.engine.run.Wording;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Writes the text of paragraphs, with its emphasis and links. */
final class Phrases {
  /** An element round some text, with one attribute at most. */
  private record Tag(String name, String attribute, String value) {}

  private final Markup out;
  private final Typography usual;
  private final Set<Integer> pages;
  private final Set<String> droppedLinks = new LinkedHashSet<>();

  /** Those pages can be linked to. */
  Phrases(Markup out, Typography usual, Set<Integer> pages) {
    this.out = out;
    this.usual = usual;
    this.pages = pages;
  }

  Set<String> droppedLinks() {
    return droppedLinks;
  }

  /** Leaves the start tag open for more attributes. */
  Markup start(String name, Paragraph paragraph) {
    boolean isRightToLeft = paragraph.form().isRightToLeft();
    String alignment =
        switch (paragraph.form().alignment()) {
          case CENTER -> "center";
          case END -> "end";
          case START, JUSTIFIED -> "";
        };
    return out.raw("<" + name)
        .attribute("class", alignment)
        .attribute(
            "dir", isRightToLeft == usual.isRightToLeft() ? "" : isRightToLeft ? "rtl" : "ltr");
  }

  void anchors(List<Integer> numbers) {
    numbers.forEach(number -> out.raw("<a id=\"page-" + number + "\"></a>"));
  }

  void write(Block block) {
    for (Block.Part part : block.parts()) {
      anchors(part.pages());
      write((Paragraph) part.element());
    }
  }

  /** Tags that one run shares with the next stay open. */
  void write(Paragraph paragraph) {
    List<Tag> open = new ArrayList<>();
    for (Run run : paragraph.runs()) {
      change(open, tags(run, paragraph.role()));
      String[] lines = run.text().split("\n", -1);
      out.text(lines[0]);
      for (int line = 1; line < lines.length; line++) {
        out.raw(paragraph.role() == Paragraph.Role.CODE ? "\n" : "<br>").text(lines[line]);
      }
    }
    change(open, List.of());
  }

  private void change(List<Tag> open, List<Tag> wanted) {
    while (open.size() > wanted.size() || !open.equals(wanted.subList(0, open.size()))) {
      out.raw("</" + open.remove(open.size() - 1).name() + ">");
    }
    for (Tag tag : wanted.subList(open.size(), wanted.size())) {
      out.raw("<" + tag.name()).attribute(tag.attribute(), tag.value()).raw(">");
      open.add(tag);
    }
  }

  private List<Tag> tags(Run run, Paragraph.Role role) {
    List<Tag> tags = new ArrayList<>();
    String address = address(run);
    Look look = run.look();
    if (!address.isEmpty()) {
      tags.add(new Tag("a", "href", address));
    } else if (Typography.hasOwnColour(look)) {
      tags.add(new Tag("span", "style", "color:" + Typography.hex(look.colour())));
    }
    for (Look.Trait trait : Look.Trait.values()) {
      String name =
          switch (trait) {
            case BOLD -> role == Paragraph.Role.HEADING ? "" : "strong";
            case ITALIC -> "em";
            case UNDERLINED -> address.isEmpty() ? "u" : "";
            case STRUCK -> "s";
            case MONOSPACED -> role == Paragraph.Role.CODE ? "" : "code";
            case RAISED -> "sup";
            case LOWERED -> "sub";
          };
      if (look.is(trait) && !name.isEmpty()) {
        tags.add(new Tag(name, "", ""));
      }
    }
    return tags;
  }

  private String address(Run run) {
    if (run.link() instanceof Link.ToPage page) {
      if (pages.contains(page.number())) {
        return "#page-" + page.number();
      }
      droppedLinks.add("page " + page.number());
    } else if (run.link() instanceof Link.ToAddress address) {
      if (Link.to(address.url()) != null) {
        return address.url().strip();
      }
      droppedLinks.add(Wording.quoted(address.url()));
    }
    return "";
  }
}
