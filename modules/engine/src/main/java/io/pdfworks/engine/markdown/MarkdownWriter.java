package io.pdfworks.engine.markdown;

import io.pdfworks.engine.prose.Block;
import io.pdfworks.engine.prose.Footnotes;
import io.pdfworks.engine.prose.Look;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Picture;
import io.pdfworks.engine.prose.Prose;
import io.pdfworks.engine.prose.Run;
import io.pdfworks.engine.prose.Table;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.search.Alphabet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes prose as GitHub's Markdown. A footnote follows the block that refers to it. */
public final class MarkdownWriter {
  private static final String LINE_BREAK = "  \n";

  private final Sheet out = new Sheet();
  private final Lists lists = new Lists();
  private final Phrases phrases;

  private MarkdownWriter(Footnotes footnotes) {
    phrases = new Phrases(footnotes);
  }

  /** Of a picture, only its words are kept. Running headers and footers are left out. */
  public static Manuscript write(Prose prose, Progress progress) {
    List<Block> blocks = Block.of(prose.folios());
    Footnotes footnotes = new Footnotes(blocks);
    MarkdownWriter writer = new MarkdownWriter(footnotes);
    int page = 0;
    for (Block block : blocks) {
      progress.checkpoint();
      if (!footnotes.isReferredTo(block) && !isBlank(block)) {
        boolean isApart = prose.areFoliosApart() && pageOf(block) != page;
        if (isApart || !(block.first() instanceof Paragraph first && first.isItem())) {
          writer.settle(page);
        }
        writer.write(block);
        page = block.parts().get(block.parts().size() - 1).page();
      }
    }
    writer.settle(page);
    return writer.out.finish(prose);
  }

  /** Ends a list, and writes the footnotes that are due. */
  private void settle(int page) {
    lists.close();
    for (Phrases.Note note : phrases.takeNotes()) {
      out.block().on(page).add("[^" + note.number() + "]: ");
      out.add(lines(phrases.of(note.block().runs(), true), "    "));
    }
  }

  private void write(Block block) {
    switch (block.first()) {
      case Table _ -> new Tables(out, phrases).write(block);
      case Picture picture -> write(picture, pageOf(block));
      case Paragraph paragraph -> write(paragraph, block);
    }
  }

  private void write(Paragraph first, Block block) {
    if (first.isItem()) {
      flow(block, lists.startItem(first, pageOf(block), out));
      return;
    }
    out.block().on(pageOf(block));
    switch (first.role()) {
      case HEADING -> out.add(heading(first, block.runs()));
      case CODE -> code(block);
      case QUOTE -> {
        out.add("> ");
        flow(block, "> ");
      }
      default -> {
        out.add(first.marker().isEmpty() ? "" : "<sup>" + Escapes.text(first.marker()) + "</sup> ");
        flow(block, "");
      }
    }
  }

  private String heading(Paragraph heading, List<Run> runs) {
    String marked = Escapes.text(heading.marker()) + " " + phrases.of(runs, false);
    String text = String.join(" ", Phrases.linesOf(marked));
    return "#".repeat(Math.max(1, heading.level())) + " " + text + (text.endsWith("#") ? " #" : "");
  }

  private void code(Block block) {
    String fence =
        Escapes.ticksAround(block.runs().stream().map(Run::text).collect(Collectors.joining()), 3);
    out.add(fence);
    for (Block.Part part : block.parts()) {
      String listing =
          ((Paragraph) part.element()).text().replace("\r\n", "\n").replace('\r', '\n');
      out.add("\n").on(part.page()).add(listing.stripTrailing());
    }
    out.add("\n" + fence);
  }

  /** Writes all parts as one, so that a word or an emphasis may run over the page's end. */
  private void flow(Block block, String indent) {
    String text = lines(phrases.of(block.runs(), true), indent);
    int written = 0;
    int letters = 0;
    for (Block.Part part : block.parts()) {
      int end = Math.max(written, Plain.placeAfter(letters, text));
      out.add(text.substring(written, end)).on(part.page());
      written = end;
      letters += Plain.lettersIn(((Paragraph) part.element()).text());
    }
    out.add(text.substring(written));
  }

  private void write(Picture picture, int page) {
    Run description = new Run(picture.description(), Look.of(Set.of(Look.Trait.ITALIC)), null);
    for (Run run : List.of(description, Run.of(String.join(" ", picture.labels())))) {
      String text = lines(phrases.of(List.of(run), true), "");
      if (!text.isEmpty()) {
        out.block().on(page).add(text);
      }
    }
  }

  private static String lines(String markdown, String indent) {
    return Phrases.linesOf(markdown).stream()
        .map(Escapes::line)
        .collect(Collectors.joining(LINE_BREAK + indent));
  }

  private static boolean isBlank(Block block) {
    return switch (block.first()) {
      case Picture picture -> picture.words().isEmpty();
      case Paragraph _, Table _ ->
          block.parts().stream()
              .flatMap(part -> part.element().paragraphs().stream())
              .allMatch(paragraph -> paragraph.text().chars().allMatch(Alphabet::isBlank));
    };
  }

  private static int pageOf(Block block) {
    return block.parts().get(0).page();
  }
}
