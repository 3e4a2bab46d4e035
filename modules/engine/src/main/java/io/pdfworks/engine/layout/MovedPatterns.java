package io.pdfworks.engine.layout;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.cos.Precise;
import io.pdfworks.engine.read.Peek;
import io.pdfworks.engine.read.Sourced;
import io.pdfworks.engine.write.LazyObject;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.jspecify.annotations.Nullable;

/**
 * Patterns are fixed to the page and ignore {@code cm}, so they are each given the move as well.
 */
final class MovedPatterns {
  private record Key(@Nullable COSBase original, Matrix matrix) {}

  /** Pages that shared resources or patterns still do, where they move alike. */
  private final Map<Key, COSBase> known = new HashMap<>();

  /** Takes a page's resources, and gives the same where they have no pattern. */
  COSBase in(COSBase resources, Matrix matrix) {
    return once(
        resources,
        matrix,
        () -> {
          COSDictionary given = Peek.dictionary(resources);
          return Peek.dictionary(given.getItem(COSName.PATTERN)).size() == 0
              ? resources
              : new LazyObject(() -> moved(resources, matrix));
        });
  }

  private COSDictionary moved(COSBase resources, Matrix matrix) {
    COSDictionary moved = Sourced.copyOf(Peek.dictionary(resources));
    COSDictionary patterns = new COSDictionary();
    Peek.dictionary(moved.getItem(COSName.PATTERN))
        .forEach((name, pattern) ->
            patterns.setItem(
                name,
                once(pattern, matrix, () -> new LazyObject(() -> movedPattern(pattern, matrix)))));
    moved.setItem(COSName.PATTERN, patterns);
    COSDictionary drawn = new COSDictionary();
    Peek.dictionary(moved.getItem(COSName.XOBJECT))
        .forEach((name, object) -> drawn.setItem(name, withOwnResources(object, resources)));
    Cos.setUnlessEmpty(moved, COSName.XOBJECT, drawn);
    return moved;
  }

  private static COSDictionary movedPattern(COSBase pattern, Matrix matrix) {
    COSDictionary moved = Sourced.copyOf(Peek.dictionary(pattern));
    moved.setItem(COSName.MATRIX, Precise.matrix(Matrix.of(moved, COSName.MATRIX).then(matrix)));
    return moved;
  }

  /**
   * A form moves its patterns by itself, so one that borrows the page's needs them as they were.
   */
  private COSBase withOwnResources(COSBase object, COSBase resources) {
    COSDictionary given = Peek.dictionary(object);
    if (!Cos.is(given, COSName.SUBTYPE, COSName.FORM) || given.containsKey(COSName.RESOURCES)) {
      return object;
    }
    COSDictionary form = Sourced.copyOf(given);
    form.setItem(COSName.RESOURCES, resources);
    return new COSObject(form);
  }

  private COSBase once(COSBase original, Matrix matrix, Supplier<COSBase> maker) {
    return known.computeIfAbsent(new Key(Peek.identity(original), matrix), _ -> maker.get());
  }
}
