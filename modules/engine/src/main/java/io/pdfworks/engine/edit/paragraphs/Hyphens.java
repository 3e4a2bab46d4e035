package io.pdfworks.engine.edit.paragraphs;

import io.pdfworks.engine.scene.layout.Block;
import java.util.List;
import java.util.stream.Collectors;

/** Tells a hyphen that split a word from one that belongs to it, by the page's other words. */
final class Hyphens {
  private final String text;

  Hyphens(List<Block> blocks) {
    text = blocks.stream().map(Block::text).collect(Collectors.joining(" "));
  }

  boolean belongs(String before, String after) {
    return after.isEmpty()
        || !Character.isLowerCase(after.charAt(0))
        || text.contains(before + after);
  }
}
