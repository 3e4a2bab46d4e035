package io.pdfworks.engine.scene.layout;

import io.pdfworks.engine.geometry.Bounds;
import java.util.List;
import java.util.stream.Collectors;

/**
 * One line of one column.
 *
 * @param words in the order in which they are read
 */
public record Line(List<Word> words) {
  /** In user space. */
  public Bounds bounds() {
    return words.stream().map(Word::bounds).reduce(Bounds.NONE, Bounds::union);
  }

  public String text() {
    return words.stream()
        .map(Word::text)
        .filter(text -> !text.isEmpty())
        .collect(Collectors.joining(" "));
  }
}
