package io.pdfworks.engine.html;

import io.pdfworks.engine.prose.Element;
import io.pdfworks.engine.prose.Folio;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Table;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** A picture, or a paragraph or a table with all the parts that pages and columns cut it into. */
record Block(List<Part> parts) {
  /** With the numbers of the pages that begin at it. */
  record Part(Element element, List<Integer> pages) {}

  /** Footnotes go last, since a web page has only one foot. */
  static List<Block> of(List<Folio> folios) {
    List<Block> blocks = new ArrayList<>();
    List<Block> notes = new ArrayList<>();
    Map<Paragraph.Role, Block> lastOfRole = new EnumMap<>(Paragraph.Role.class);
    Block lastTable = null;
    List<Integer> pages = new ArrayList<>();
    for (Folio folio : folios) {
      pages.add(folio.number());
      for (Element element : folio.body()) {
        Block block = new Block(new ArrayList<>());
        boolean isNote = false;
        if (element instanceof Paragraph paragraph) {
          block = paragraph.continues() ? lastOfRole.getOrDefault(paragraph.role(), block) : block;
          lastOfRole.put(paragraph.role(), block);
          isNote = paragraph.role() == Paragraph.Role.FOOTNOTE;
        } else if (element instanceof Table table) {
          block = lastTable != null && lastTable.goesOnIn(table) ? lastTable : block;
          lastTable = block;
        }
        if (block.parts.isEmpty()) {
          (isNote ? notes : blocks).add(block);
        }
        block.parts.add(new Part(element, List.copyOf(pages)));
        pages.clear();
      }
    }
    blocks.addAll(notes);
    return blocks;
  }

  Element first() {
    return parts.get(0).element();
  }

  boolean is(Paragraph.Role role) {
    return first() instanceof Paragraph paragraph && paragraph.role() == role;
  }

  private boolean goesOnIn(Table next) {
    return next.continues() && first() instanceof Table table && table.columns() == next.columns();
  }
}
