package io.pdfworks.engine.compare;

import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.layout.Block;
import io.pdfworks.engine.transcript.Entry;
import io.pdfworks.engine.transcript.Transcript;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;

/**
 * What is kept of a page for comparing.
 *
 * @param blocks in reading order; only those in {@code margins} may turn out to be running heads
 * @param needsEyes whether it shows something that its words do not tell
 */
record Sheet(
    int number,
    List<List<Token>> blocks,
    BitSet margins,
    List<Item> items,
    long look,
    boolean needsEyes) {

  @SuppressWarnings("ReferenceEquality")
  static Sheet of(Transcript page, COSDictionary dictionary, Looks looks) {
    List<List<Token>> blocks = new ArrayList<>();
    List<Block> body = new ArrayList<>();
    BitSet margins = new BitSet();
    for (Block block : page.layout().blocks()) {
      boolean isMargin = page.layout().margins().stream().anyMatch(margin -> margin == block);
      if (isMargin) {
        margins.set(blocks.size());
      } else {
        body.add(block);
      }
      blocks.add(Tokens.of(block, page.number()));
    }
    Scene scene = page.scene();
    List<Item> items = scene == null ? new ArrayList<>() : Artworks.on(scene, page.number(), looks);
    for (Entry entry : page.entries()) {
      // A link within the file has no address, and moves with its text.
      if (!entry.name().equals("Link") || entry.isField() || !entry.text().isEmpty()) {
        items.add(Looks.of(entry, page.number()));
      }
    }
    Transcript.Legibility legibility = page.legibility();
    boolean isPlate = body.isEmpty() && items.stream().anyMatch(Item::isArtwork);
    return new Sheet(
        page.number(),
        blocks,
        margins,
        items,
        looks.ofPage(page, dictionary, body),
        isPlate
            || (legibility != Transcript.Legibility.LEGIBLE
                && legibility != Transcript.Legibility.BLANK));
  }

  int words() {
    return blocks.stream().mapToInt(List::size).sum();
  }

  boolean looksLike(Sheet other) {
    return look == other.look && placesOfItems() == other.placesOfItems();
  }

  private long placesOfItems() {
    return items.stream()
        .mapToLong(item -> new Fingerprint().box(item.place().box()).value())
        .sum();
  }

  List<List<Token>> marginBlocks() {
    return margins.stream().mapToObj(blocks::get).toList();
  }
}
