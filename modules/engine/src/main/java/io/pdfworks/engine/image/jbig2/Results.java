package io.pdfworks.engine.image.jbig2;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What earlier segments decoded to, for later ones to refer to. */
final class Results {
  sealed interface Result permits Symbols, Patterns, CodeTable, Bitmap {}

  /** With the state of its coder, if it keeps that for a later dictionary to go on from. */
  @SuppressWarnings("ArrayRecordComponent")
  record Symbols(List<Bitmap> exported, byte[] genericContexts, byte[] refinementContexts)
      implements Result {}

  record Patterns(List<Bitmap> byGrayLevel) implements Result {}

  private final Map<Integer, Result> byNumber = new HashMap<>();
  private final Set<Integer> seen = new HashSet<>();
  private final Allowance allowance;

  Results(Allowance allowance) {
    this.allowance = allowance;
  }

  /** Call this for every segment, whether or not it has a result. */
  void note(Segment segment) {
    allowance.keep(1);
    seen.add(segment.number());
  }

  void put(Segment segment, Result result) {
    byNumber.put(segment.number(), result);
  }

  Referred referredBy(Segment segment) {
    List<Result> results = new ArrayList<>();
    for (int number : segment.referred()) {
      Result result = byNumber.get(number);
      if (result != null) {
        results.add(result);
      } else if (!seen.contains(number)) {
        throw Jbig2.damaged();
      }
    }
    return new Referred(results, allowance);
  }
}
