package io.pdfworks.converters.office.reader;

/** Reads the paragraphs and tables of one story: the body, a cell, a text box or a note. */
final class WordBlocks {
  private final WordFile file;
  private final Part part;
  private final WordPages pages;
  private final WordFields fields;

  WordBlocks(WordFile file, Part part, WordPages pages) {
    this.file = file;
    this.part = part;
    this.pages = pages;
    fields = new WordFields(file.omissions);
  }

  void read(Node container) {
    for (Node block : container.children()) {
      switch (block.name()) {
        case "p" -> new WordParagraph(file, part, pages, fields, block.at("pPr")).read(block);
        case "tbl" -> new WordTable(file, part, pages).read(block);
        case "altChunk" ->
            file.drawings.embedded(part.withId(block.get("r:id")).map(Part::fileName).orElse(""));
        case "del", "moveFrom" -> file.omissions.add(Omissions.Kind.TRACKED_CHANGE);
        default -> read(block);
      }
    }
  }
}
