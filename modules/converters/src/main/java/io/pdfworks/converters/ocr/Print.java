package io.pdfworks.converters.ocr;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What the shapes of its ink tell of a scan before any of it is read. */
final class Print {
  /** Fewer give no measure of a size or an angle. */
  private static final int FEW_LETTERS = 20;

  /** In sizes of a letter. The dots of an i or of a leader have no like of theirs so near. */
  private static final double NEAR = 1.3;

  private static final double LIKE = 1.7;

  /** Denser blots are dots and dashes, or bands that may carry light letters. */
  private static final double SOLID = 0.7;

  private final List<Blot> blots;
  private final List<Blot> letters = new ArrayList<>();

  Print(Gray scan) {
    blots = Blots.in(scan, new Tones(scan).threshold());
    List<Blot> downwards = blots.stream().sorted(Comparator.comparingDouble(Blot::y)).toList();
    for (int at = 0; at < downwards.size(); at++) {
      if (downwards.get(at).density() < SOLID
          && (hasLike(downwards, at, 1) || hasLike(downwards, at, -1))) {
        letters.add(downwards.get(at));
      }
    }
    letters.sort(Comparator.comparingInt(Blot::size));
  }

  boolean isBlank() {
    return blots.isEmpty();
  }

  boolean hasLetters() {
    return !letters.isEmpty();
  }

  boolean isMeasurable() {
    return letters.size() >= FEW_LETTERS;
  }

  List<Blot> letters() {
    return letters;
  }

  /** In pixels: the size that this share of the letters does not pass. There must be some. */
  int letterSize(double share) {
    return letters.get((int) (share * letters.size())).size();
  }

  /** Whether there is a dark ground on which a light word would fit. */
  boolean hasDarkBands() {
    int size = hasLetters() ? letterSize(0.5) : 0;
    return blots.stream()
        .anyMatch(blot ->
            Math.min(blot.width(), blot.height()) > size
                && blot.size() > 3 * size
                && blot.density() > 0.5);
  }

  /** A letter of the usual size in that square, of this side, which has most of them. */
  Blot heartOfText(double side) {
    int usual = letterSize(0.5);
    Map<List<Long>, List<Blot>> squares =
        letters.stream()
            .filter(letter -> isLike(letter.size(), usual))
            .collect(
                Collectors.groupingBy(
                    letter -> List.of(Math.round(letter.x() / side), Math.round(letter.y() / side)),
                    LinkedHashMap::new,
                    Collectors.toList()));
    List<Blot> fullest =
        squares.values().stream().max(Comparator.comparingInt(List::size)).orElseThrow();
    double x = fullest.stream().mapToDouble(Blot::x).average().orElseThrow();
    double y = fullest.stream().mapToDouble(Blot::y).average().orElseThrow();
    return fullest.stream()
        .min(Comparator.comparingDouble(letter -> Math.hypot(letter.x() - x, letter.y() - y)))
        .orElseThrow();
  }

  private static boolean hasLike(List<Blot> downwards, int index, int step) {
    Blot blot = downwards.get(index);
    double reach = NEAR * blot.size();
    for (int at = index + step; at >= 0 && at < downwards.size(); at += step) {
      Blot other = downwards.get(at);
      if (Math.abs(other.y() - blot.y()) > reach) {
        break;
      }
      if (Math.abs(other.x() - blot.x()) <= reach && isLike(other.size(), blot.size())) {
        return true;
      }
    }
    return false;
  }

  private static boolean isLike(int size, int other) {
    return size < LIKE * other && other < LIKE * size;
  }
}
