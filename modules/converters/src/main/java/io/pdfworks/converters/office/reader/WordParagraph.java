package io.pdfworks.converters.office.reader;

import io.pdfworks.converters.reading.Line;
import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.prose.Element;
import io.pdfworks.engine.prose.Form;
import io.pdfworks.engine.prose.Link;
import io.pdfworks.engine.prose.Look;
import io.pdfworks.engine.prose.Look.Trait;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Paragraph.Role;
import io.pdfworks.engine.prose.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads one paragraph. What floats at it follows it, and a page may end in the middle of it. */
final class WordParagraph {
  private static final Look RAISED = Look.of(Set.of(Trait.RAISED));

  private final WordFile file;
  private final Part part;
  private final WordPages pages;
  private final WordFields fields;
  private final Node properties;
  private final WordLists.Item kind;
  private final Line line = new Line();
  private final List<Element> floating = new ArrayList<>();
  private boolean continues;

  WordParagraph(WordFile file, Part part, WordPages pages, WordFields fields, Node properties) {
    this.file = file;
    this.part = part;
    this.pages = pages;
    this.fields = fields;
    this.properties = properties;
    boolean isDeleted = properties.at("rPr").has("del") || properties.at("rPr").has("moveFrom");
    Optional<WordLists.Item> item = isDeleted ? Optional.empty() : file.lists.next(properties);
    int level = file.styles.headingLevel(properties);
    kind =
        level > 0
            ? new WordLists.Item(
                Role.HEADING,
                level,
                item.filter(each -> each.role() == Role.NUMBERED)
                    .map(WordLists.Item::marker)
                    .orElse(""))
            : item.orElseGet(() -> new WordLists.Item(file.styles.role(properties), 0, ""));
  }

  void read(Node paragraph) {
    if (properties
        .at("pageBreakBefore")
        .or(file.styles.inherited(properties.at("pStyle").value(), "pPr", "pageBreakBefore"))
        .isOn()) {
      pages.breakUnlessAtTop();
    }
    inline(paragraph, null);
    flush("");
    if (properties.has("sectPr")) {
      pages.endSection();
    }
  }

  private void inline(Node container, @Nullable Link link) {
    for (Node child : container.children()) {
      switch (child.name()) {
        case "pPr", "sdtPr" -> {}
        case "r" -> run(child, link);
        case "hyperlink" -> inline(child, linkOf(child));
        case "fldSimple" -> inline(child, link != null ? link : fields.linkOf(child.get("instr")));
        case "oMath", "oMathPara" -> add(Equations.linear(child), Look.PLAIN, link);
        case "del", "moveFrom" -> file.omissions.add(Omissions.Kind.TRACKED_CHANGE);
        default -> inline(child, link);
      }
    }
  }

  private @Nullable Link linkOf(Node hyperlink) {
    String address = part.addressOf(hyperlink.get("r:id"));
    String anchor = hyperlink.get("anchor");
    return file.omissions.linkTo(anchor.isEmpty() ? address : address + "#" + anchor);
  }

  private void run(Node run, @Nullable Link link) {
    if (file.styles.ofRun(run, "vanish").isOn() && !run.has("fldChar")) {
      if (!run.words().isBlank()) {
        file.omissions.add(Omissions.Kind.HIDDEN_TEXT);
      }
      return;
    }
    Look look = file.styles.look(run);
    for (Node child : run.children()) {
      switch (child.name()) {
        case "t" ->
            add(Symbols.inUnicode(child.text(), run.at("rPr", "rFonts").get("ascii")), look, link);
        case "sym" -> add(Symbols.ofCode(child.get("char"), child.get("font")), look, link);
        case "tab", "ptab" -> add("\t", look, link);
        case "noBreakHyphen" -> add("-", look, link);
        case "br", "cr" -> breakAt(child);
        case "lastRenderedPageBreak" -> turn(pages::recordedBreak);
        case "fldChar" -> add(fields.mark(child), look, link);
        case "instrText" -> fields.instruct(child.text());
        case "footnoteReference" -> note("footnote", child, run);
        case "endnoteReference" -> note("endnote", child, run);
        case "commentReference" -> file.omissions.add(Omissions.Kind.COMMENT);
        case "ruby" ->
            add(child.at("rubyBase").words() + "(" + child.at("rt").words() + ")", look, link);
        case "drawing", "pict", "object" ->
            floating.addAll(new WordDrawing(file, part).read(child));
        default -> {}
      }
    }
  }

  private void add(String text, Look look, @Nullable Link link) {
    if (fields.hideText()) {
      return;
    }
    if (kind.role() == Role.CODE) {
      line.addCode(text);
    } else {
      line.add(text, look, link != null ? link : fields.link());
    }
  }

  private void note(String noteKind, Node reference, Node run) {
    boolean hasOwnMark = reference.flag("customMarkFollows");
    String mark = hasOwnMark ? run.words() : file.nextMark(noteKind);
    add(hasOwnMark ? "" : mark, RAISED, null);
    pages.addNote(noteKind, file.note(noteKind, reference.get("id"), mark));
  }

  private void breakAt(Node br) {
    if (kind.role() == Role.HEADING) {
      add(" ", Look.PLAIN, null);
    } else {
      line.breakLine();
    }
    if (br.get("type").equals("page")) {
      flush("");
      continues = false;
      turn(pages::ownBreak);
    }
  }

  /** A heading stays whole, on the page where it ends. */
  private void turn(Runnable pageBreak) {
    if (pages.isPaged()) {
      if (kind.role() != Role.HEADING) {
        flush(line.gap());
      }
      pageBreak.run();
    }
  }

  private void flush(String gap) {
    List<Run> runs = new ArrayList<>(line.take());
    if (!runs.isEmpty()) {
      String marker = continues ? "" : kind.marker();
      if (kind.role() == Role.HEADING && !marker.isEmpty()) {
        runs.addFirst(Run.of(marker + " "));
        marker = "";
      }
      if (!gap.isEmpty()) {
        runs.add(Run.of(gap));
      }
      pages.add(
          new Paragraph(kind.role(), kind.level(), marker, runs, Form.PLAIN, continues, Box.NONE));
      continues = true;
    }
    floating.forEach(pages::add);
    floating.clear();
  }
}
