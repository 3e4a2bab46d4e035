package io.pdfworks.engine.prose;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Pairs each footnote with the raised mark that refers to it. */
public final class Footnotes {
  private final IdentityHashMap<Run, Block> byReference = new IdentityHashMap<>();
  private final IdentityHashMap<Block, Run> references = new IdentityHashMap<>();

  private record Mark(int page, String text) {}

  public Footnotes(List<Block> blocks) {
    Map<Mark, Deque<Block>> waiting = new HashMap<>();
    for (Block block : blocks) {
      if (block.first() instanceof Paragraph note && block.is(Paragraph.Role.FOOTNOTE)) {
        Mark mark = new Mark(block.parts().get(0).page(), bare(note.marker()));
        waiting.computeIfAbsent(mark, _ -> new ArrayDeque<>()).add(block);
      }
    }
    for (Block block : blocks) {
      for (Block.Part part :
          block.is(Paragraph.Role.FOOTNOTE) ? List.<Block.Part>of() : block.parts()) {
        int firstRow = part.element() instanceof Table ? block.firstNewRow(part) : 0;
        for (Run run : raisedRuns(part.element(), firstRow)) {
          Deque<Block> notes = waiting.get(new Mark(part.page(), bare(run.text())));
          if (notes != null && !notes.isEmpty() && !byReference.containsKey(run)) {
            references.put(notes.getFirst(), run);
            byReference.put(run, notes.removeFirst());
          }
        }
      }
    }
  }

  /** Null unless this very run refers to one. */
  public @Nullable Block at(Run run) {
    return byReference.get(run);
  }

  /** Whether it is a footnote that belongs with its reference, and not where it stands. */
  public boolean isReferredTo(Block block) {
    return references.containsKey(block);
  }

  private static List<Run> raisedRuns(Element element, int firstRow) {
    Stream<Paragraph> paragraphs =
        switch (element) {
          case Paragraph paragraph ->
              Stream.of(paragraph).filter(p -> p.role() != Paragraph.Role.CODE);
          case Table table ->
              table.cells().stream()
                  .filter(cell -> cell.row() >= firstRow)
                  .flatMap(cell -> cell.paragraphs().stream());
          case Picture _ -> Stream.empty();
        };
    return paragraphs
        .flatMap(paragraph -> paragraph.runs().stream())
        .filter(run -> run.look().is(Look.Trait.RAISED) && !bare(run.text()).isEmpty())
        .toList();
  }

  /** A note may be headed {@code 1.} or {@code 1)} and referred to as {@code 1}. */
  private static String bare(String mark) {
    StringBuilder kept = new StringBuilder();
    mark.chars().filter(c -> " .()[]".indexOf(c) < 0).forEach(c -> kept.append((char) c));
    return kept.toString();
  }
}
