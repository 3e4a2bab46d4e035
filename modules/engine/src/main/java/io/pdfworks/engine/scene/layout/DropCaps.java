package io.pdfworks.engine.scene.layout;

import io.pdfworks.engine.geometry.Bounds;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A large initial stands beside several lines, and belongs to the first of them. */
final class DropCaps {
  private static final double LEAST_STEP_IN_SIZE = 2;
  private static final int FEWEST_WORDS = 2;

  private DropCaps() {}

  static List<Strip> attach(List<Strip> strips) {
    List<Strip> initials = strips.stream().filter(DropCaps::isOneCapital).toList();
    if (initials.isEmpty()) {
      return strips;
    }
    Atlas<Strip> all = new Atlas<>(strips, Strip::core);
    Set<Strip> attached = new HashSet<>();
    for (Strip initial : initials) {
      Bounds box = initial.core();
      double em = initial.leading().em();
      List<Strip> beside =
          all.meeting(new Bounds(box.right(), box.bottom(), box.right() + em / 3, box.top()));
      beside.removeIf(line ->
          line.leading().em() * LEAST_STEP_IN_SIZE > em
              || line.left() < box.right() - em / 4
              || line.pieces().size() < FEWEST_WORDS);
      if (beside.size() > 1) {
        beside.sort(Comparator.comparingDouble(line -> -line.leading().base()));
        beside.get(0).pieces().add(0, closeTo(initial.first(), beside.get(0)));
        beside.forEach(line -> line.reachBackTo(box.left()));
        attached.add(initial);
      }
    }
    return strips.stream().filter(strip -> !attached.contains(strip)).toList();
  }

  private static Piece closeTo(Piece initial, Strip line) {
    Sign sign = initial.first();
    Sign moved = new Sign(sign.glyph(), sign.text(), sign.left(), line.left(), sign.base());
    return Piece.of(List.of(moved), false);
  }

  private static boolean isOneCapital(Strip strip) {
    return strip.pieces().size() == 1
        && strip.first().signs().size() == 1
        && Scripts.isCapital(strip.first().first().first());
  }
}
