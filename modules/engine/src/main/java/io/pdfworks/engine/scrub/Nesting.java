package io.pdfworks.engine.scrub;

import io.pdfworks.engine.cos.Cos;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.jspecify.annotations.Nullable;

/** Arrays may hold one another, even in a circle. */
public final class Nesting {
  private Nesting() {}

  /** The value if it is an array, and all arrays within it. Dictionaries are not entered. */
  public static List<COSArray> arraysIn(@Nullable COSBase value) {
    if (!(Cos.resolve(value) instanceof COSArray outermost)) {
      return List.of();
    }
    List<COSArray> arrays = new ArrayList<>(List.of(outermost));
    Set<COSBase> followed = new HashSet<>();
    for (int at = 0; at < arrays.size(); at++) {
      for (COSBase item : arrays.get(at)) {
        if (Cos.resolve(item) instanceof COSArray inner
            && (item instanceof COSArray || followed.add(item))) {
          arrays.add(inner);
        }
      }
    }
    return arrays;
  }
}
