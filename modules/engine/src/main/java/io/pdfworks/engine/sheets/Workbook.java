package io.pdfworks.engine.sheets;

import io.pdfworks.engine.facilities.SheetWriter;
import io.pdfworks.engine.prose.Block;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Picture;
import io.pdfworks.engine.prose.Prose;
import io.pdfworks.engine.prose.Table;
import io.pdfworks.engine.run.Progress;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Puts a document's tables on sheets, each named by the page on which it starts.
 *
 * @param decimal as in {@link Notation}, or null to go by what the tables show
 */
public record Workbook(boolean isOneSheet, boolean includesText, @Nullable Character decimal) {
  private static final Notation USUAL = new Notation('.', 0);

  public List<SheetWriter.Sheet> sheetsOf(Prose prose, Progress progress) {
    List<Block> blocks = Block.of(prose.folios());
    Notation overall =
        Notation.of(blocks.stream().flatMap(block -> textsOf(block).stream()).toList(), USUAL);
    Map<Integer, Integer> tablesOnPage = new HashMap<>();
    List<SheetDraft> sheets = new ArrayList<>();
    List<Block> text = new ArrayList<>();
    for (Block block : blocks) {
      progress.checkpoint();
      if (!(block.first() instanceof Table)) {
        text.addAll(includesText ? List.of(block) : List.of());
        continue;
      }
      int page = block.parts().get(0).page();
      int count = tablesOnPage.merge(page, 1, Integer::sum);
      if (sheets.isEmpty() || !isOneSheet) {
        sheets.add(
            new SheetDraft(
                isOneSheet ? "Tables" : "Page " + page + (count > 1 ? " (" + count + ")" : "")));
      } else if (!text.isEmpty()) {
        sheets.get(0).skipRow();
      }
      flush(text, sheets.get(sheets.size() - 1));
      Notation shown = Notation.of(textsOf(block), overall);
      sheets
          .get(sheets.size() - 1)
          .addTable(block, decimal == null ? shown : new Notation(decimal, shown.dayVotes()));
    }
    if (sheets.isEmpty()) {
      sheets.add(new SheetDraft("Text"));
    } else {
      sheets.get(sheets.size() - 1).skipRow();
    }
    flush(text, sheets.get(sheets.size() - 1));
    return sheets.stream().map(SheetDraft::finish).toList();
  }

  private static void flush(List<Block> text, SheetDraft sheet) {
    for (Block block : text) {
      if (block.first() instanceof Paragraph first) {
        Paragraph whole = Paragraph.of(first.role(), first.level(), first.marker(), block.runs());
        sheet.addText(SheetDraft.textOf(List.of(whole)), block.is(Paragraph.Role.HEADING));
      } else if (block.first() instanceof Picture picture) {
        sheet.addText(picture.words(), false);
      }
    }
    text.clear();
  }

  private static List<String> textsOf(Block block) {
    return block.parts().stream()
        .flatMap(
            part -> part.element() instanceof Table table ? table.cells().stream() : Stream.empty())
        .map(cell -> SheetDraft.textOf(cell.paragraphs()))
        .toList();
  }
}
