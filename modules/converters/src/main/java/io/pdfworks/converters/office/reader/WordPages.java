package io.pdfworks.converters.office.reader;

import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.prose.Element;
import io.pdfworks.engine.prose.Form;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Paragraph.Role;
import io.pdfworks.engine.prose.Run;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Sorts what is read into pages. Word records where each page ended when it last saved the file;
 * other programs leave only the breaks that the writer made.
 */
final class WordPages {
  private final List<List<Element>> pages = new ArrayList<>(List.of(new ArrayList<>()));
  private final List<Element> footnotes = new ArrayList<>();
  private final List<Element> endnotes = new ArrayList<>();
  private final Deque<Node> sections;
  private final boolean isPaged;
  private boolean isAfterOwnBreak;

  private WordPages(List<Node> sections, boolean isPaged) {
    this.isPaged = isPaged;
    this.sections = new ArrayDeque<>(sections);
  }

  static WordPages ofBody(Node body) {
    return new WordPages(body.within("sectPr"), true);
  }

  /** For a cell, a text box or a note, in which no page is turned. */
  static WordPages unpaged() {
    return new WordPages(List.of(), false);
  }

  boolean isPaged() {
    return isPaged;
  }

  /** Lines of code that follow each other become one paragraph. */
  void add(Element element) {
    List<Element> page = pages.getLast();
    if (!page.isEmpty()
        && page.getLast() instanceof Paragraph last
        && last.role() == Role.CODE
        && element instanceof Paragraph next
        && next.role() == Role.CODE) {
      page.set(page.size() - 1, joined(last, next));
    } else {
      page.add(element);
    }
    isAfterOwnBreak = false;
  }

  void addNote(String kind, List<Element> note) {
    (kind.equals("endnote") ? endnotes : footnotes).addAll(note);
  }

  /** Takes over the notes of a cell or a text box. */
  void adoptNotes(WordPages inner) {
    footnotes.addAll(inner.footnotes);
    endnotes.addAll(inner.endnotes);
  }

  void ownBreak() {
    turn();
    isAfterOwnBreak = true;
  }

  void breakUnlessAtTop() {
    if (isPaged && !pages.getLast().isEmpty()) {
      ownBreak();
    }
  }

  /** Word also records the writer's own breaks, which must not count twice. */
  void recordedBreak() {
    if (!isAfterOwnBreak) {
      turn();
    }
    isAfterOwnBreak = false;
  }

  /** It is the next section that says whether it needs a new page. */
  void endSection() {
    sections.pollFirst();
    if (!sections.isEmpty()
        && !sections.getFirst().at("type").value().matches("continuous|nextColumn")) {
      breakUnlessAtTop();
    }
  }

  List<List<Element>> all() {
    while (pages.size() > 1 && pages.getLast().isEmpty()) {
      pages.removeLast();
    }
    pages.getLast().addAll(footnotes);
    pages.getLast().addAll(endnotes);
    return pages;
  }

  /** All that an unpaged story holds but its notes. */
  List<Element> content() {
    return pages.getFirst();
  }

  private void turn() {
    pages.getLast().addAll(footnotes);
    footnotes.clear();
    pages.add(new ArrayList<>());
  }

  private static Paragraph joined(Paragraph first, Paragraph second) {
    return new Paragraph(
        first.role(),
        0,
        "",
        List.of(Run.of(first.text() + "\n" + second.text())),
        Form.PLAIN,
        first.continues(),
        Box.NONE);
  }
}
