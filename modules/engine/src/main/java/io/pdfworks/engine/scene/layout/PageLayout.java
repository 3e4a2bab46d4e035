package io.pdfworks.engine.scene.layout;

import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.structure.PageFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The text of a page as a reader takes it in. It includes the invisible text of a scan, and leaves
 * out text in patterns, masks and hidden layers, off the page, and printed over itself.
 *
 * @param blocks in reading order
 * @param margins those of the blocks that stand apart at the page's head or foot
 */
public record PageLayout(List<Block> blocks, List<Block> margins) {
  public static final PageLayout EMPTY = new PageLayout(List.of(), List.of());

  /** A turned label of more lines than this is a text of its own, and read after the rest. */
  private static final int LONGEST_LABEL = 2;

  public static PageLayout of(Scene scene, PageFrame frame, Progress progress) {
    return of(scene, _ -> true, frame, progress);
  }

  /** Of those glyphs only that pass the test. */
  public static PageLayout of(
      Scene scene, Predicate<Glyph> counts, PageFrame frame, Progress progress) {
    return around(List.of(), scene, counts, frame, progress);
  }

  /** The same where the text gives way to tables or figures, whose bounds are in user space. */
  public static PageLayout around(
      List<Bounds> islands,
      Scene scene,
      Predicate<Glyph> counts,
      PageFrame frame,
      Progress progress) {
    List<Slant> slants = Slant.of(Pieces.of(scene, counts, progress), frame);
    if (slants.isEmpty()) {
      return EMPTY;
    }
    Slant main = slants.get(0);
    Artwork artwork = Artwork.of(scene, main.axes());
    List<Patch> body = paragraphs(main, artwork, progress);
    Bounds extent = Patch.around(body);
    List<Patch> aside = new ArrayList<>();
    for (Slant other : slants.subList(1, slants.size())) {
      List<Patch> turned = paragraphs(other, Artwork.NONE, progress);
      for (Patch patch : ReadingOrder.of(turned, progress)) {
        Patch placed = patch.seenAlong(main.axes());
        boolean isLabel =
            other.axes().isSquareTo(main.axes())
                && patch.lines() <= LONGEST_LABEL
                && 4 * other.glyphs() < main.glyphs()
                && extent.meets(placed.box());
        (isLabel ? body : aside).add(placed);
      }
    }
    Margins margins = Margins.of(body, main.axes().upright(Bounds.of(frame.visible())));
    List<Patch> middle = new ArrayList<>(margins.between());
    middle.addAll(artwork.clearOf(body));
    islands.forEach(island -> middle.add(Patch.figure(main.axes().upright(island))));
    List<Block> blocks = new ArrayList<>();
    List<Block> head = blocks(ReadingOrder.of(margins.head(), progress));
    List<Block> foot = blocks(ReadingOrder.of(margins.foot(), progress));
    blocks.addAll(head);
    blocks.addAll(blocks(ReadingOrder.of(middle, progress)));
    blocks.addAll(blocks(aside));
    blocks.addAll(foot);
    return new PageLayout(blocks, Stream.concat(head.stream(), foot.stream()).toList());
  }

  private static List<Patch> paragraphs(Slant slant, Artwork artwork, Progress progress) {
    List<Row> rows = new ArrayList<>();
    boolean isRightToLeft = TypingOrder.prevailsIn(slant.pieces());
    for (Strip strip : Strips.of(Doubles.without(slant.pieces(), progress), artwork, progress)) {
      progress.checkpoint();
      rows.add(Row.of(strip, isRightToLeft));
    }
    return new Paragraphs(rows, artwork, progress).find();
  }

  private static List<Block> blocks(List<Patch> patches) {
    return patches.stream().map(Patch::block).toList();
  }
}
