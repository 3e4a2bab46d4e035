package io.pdfworks.engine.prose;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** A picture, or a paragraph or a table with all the parts that pages and columns cut it into. */
public record Block(List<Part> parts) {
  /**
   * @param page the number of its folio
   * @param pages those of the folios that begin at it, which are several behind empty ones
   */
  public record Part(Element element, int page, List<Integer> pages) {}

  public static List<Block> of(List<Folio> folios) {
    List<Block> blocks = new ArrayList<>();
    Map<Paragraph.Role, Block> lastOfRole = new EnumMap<>(Paragraph.Role.class);
    Block lastTable = null;
    List<Integer> pages = new ArrayList<>();
    for (Folio folio : folios) {
      pages.add(folio.number());
      for (Element element : folio.body()) {
        Block block = new Block(new ArrayList<>());
        if (element instanceof Paragraph paragraph) {
          block = paragraph.continues() ? lastOfRole.getOrDefault(paragraph.role(), block) : block;
          lastOfRole.put(paragraph.role(), block);
        } else if (element instanceof Table table) {
          block = lastTable != null && lastTable.goesOnIn(table) ? lastTable : block;
          lastTable = block;
        }
        if (block.parts.isEmpty()) {
          blocks.add(block);
        }
        block.parts.add(new Part(element, folio.number(), List.copyOf(pages)));
        pages.clear();
      }
    }
    return blocks;
  }

  /** For a format that has only one foot. */
  public static List<Block> withNotesLast(List<Folio> folios) {
    List<Block> blocks = of(folios);
    blocks.sort(Comparator.comparing(block -> block.is(Paragraph.Role.FOOTNOTE)));
    return blocks;
  }

  public Element first() {
    return parts.get(0).element();
  }

  public boolean is(Paragraph.Role role) {
    return first() instanceof Paragraph paragraph && paragraph.role() == role;
  }

  /** Of all parts of a paragraph. */
  public List<Run> runs() {
    return parts.stream().flatMap(part -> ((Paragraph) part.element()).runs().stream()).toList();
  }

  /** The first row of a table's part that is no repetition of the header. */
  public int firstNewRow(Part part) {
    Table table = (Table) part.element();
    @SuppressWarnings("ReferenceEquality")
    boolean isFirst = part == parts.get(0);
    return !isFirst && headerOf(table).equals(headerOf((Table) first())) ? table.headerRows() : 0;
  }

  private static List<String> headerOf(Table table) {
    return table.cells().stream()
        .filter(cell -> cell.row() < table.headerRows())
        .map(Table.Cell::text)
        .toList();
  }

  private boolean goesOnIn(Table next) {
    return next.continues() && first() instanceof Table table && table.columns() == next.columns();
  }
}
