package io.pdfworks.converters.office.reader;

import io.pdfworks.converters.reading.Line;
import io.pdfworks.engine.prose.Element;
import io.pdfworks.engine.prose.Folio;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Paragraph.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A Word file, and what all of its parts are read with. */
final class WordFile {
  final WordStyles styles;
  final WordLists lists;
  final Drawings drawings;
  final Omissions omissions;

  private final Part main;
  private final Map<String, Map<String, Node>> notesByKind = new HashMap<>();
  private final Map<String, Integer> noteCounts = new HashMap<>();

  WordFile(Part main, Drawings drawings, Omissions omissions) {
    this.main = main;
    this.drawings = drawings;
    this.omissions = omissions;
    styles = new WordStyles(main.xmlOf("styles"));
    lists = new WordLists(main.xmlOf("numbering"), styles);
  }

  /** The first has every different header and footer. */
  List<Folio> folios() {
    Node body = main.xml().at("body");
    WordPages pages = WordPages.ofBody(body);
    new WordBlocks(this, main, pages).read(body);
    List<Folio> folios = new ArrayList<>();
    for (List<Element> page : pages.all()) {
      folios.add(
          folios.isEmpty()
              ? new Folio(1, 0, 0, page, running("header"), running("footer"), false)
              : Folio.of(folios.size() + 1, page));
    }
    return folios;
  }

  /** What a cell, a text box or a note holds. */
  WordPages story(Node container, Part part) {
    WordPages pages = WordPages.unpaged();
    new WordBlocks(this, part, pages).read(container);
    return pages;
  }

  /** The kind is {@code footnote} or {@code endnote}. */
  String nextMark(String kind) {
    return Numerals.spell(
        noteCounts.merge(kind, 1, Integer::sum), kind.equals("endnote") ? "lowerRoman" : "decimal");
  }

  /** Each is given once, so that no note can hold itself. */
  List<Element> note(String kind, String id, String mark) {
    Optional<Part> part = main.related(kind + "s");
    Node note = notesByKind.computeIfAbsent(kind, this::notesOf).remove(id);
    if (note == null || part.isEmpty()) {
      return List.of();
    }
    List<Element> elements = new ArrayList<>();
    Line line = new Line();
    for (Paragraph paragraph : Cells.flatten(story(note, part.get()).content(), elements)) {
      line.breakLine();
      paragraph.runs().forEach(run -> line.addLines(run.text(), run.look(), run.link()));
    }
    elements.addFirst(Paragraph.of(Role.FOOTNOTE, 0, mark, line.take()));
    return elements;
  }

  private Map<String, Node> notesOf(String kind) {
    Map<String, Node> notes = new HashMap<>();
    main.xmlOf(kind + "s").all(kind).forEach(note -> notes.put(note.get("id"), note));
    return notes;
  }

  private List<Paragraph> running(String kind) {
    return main.allRelated(kind).stream()
        .flatMap(
            part -> Cells.flatten(story(part.xml(), part).content(), new ArrayList<>()).stream())
        .distinct()
        .toList();
  }
}
