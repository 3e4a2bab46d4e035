package io.pdfworks.engine.scene;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;

/** A scene's glyphs in one array, of which each show and each line is a view and no copy. */
final class Glyphs {
  private Glyph[] all = new Glyph[64];
  private int size;

  void add(Glyph glyph) {
    if (size == all.length) {
      all = Arrays.copyOf(all, 4 * size);
    }
    all[size++] = glyph;
  }

  int size() {
    return size;
  }

  /** Those up to now: it does not grow. */
  List<Glyph> since(int first) {
    return new View(first, size - first);
  }

  private final class View extends AbstractList<Glyph> implements RandomAccess {
    private final int first;
    private final int count;

    View(int first, int count) {
      this.first = first;
      this.count = count;
    }

    @Override
    public Glyph get(int index) {
      if (index < 0 || index >= count) {
        throw new IndexOutOfBoundsException();
      }
      return all[first + index];
    }

    @Override
    public int size() {
      return count;
    }

    @Override
    public List<Glyph> subList(int from, int to) {
      return new View(first + from, to - from);
    }
  }
}
