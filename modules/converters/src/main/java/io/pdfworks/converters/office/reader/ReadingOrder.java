package io.pdfworks.converters.office.reader;

import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.prose.Element;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Orders shapes as an eye would, since the order in the file is only that of their making. */
final class ReadingOrder {
  /** Of its size on each side: text boxes are drawn larger than their text, and overlap. */
  private static final double SLACK = 0.05;

  /** More than that are a drawing, in which rows and columns mean nothing. */
  private static final int MOST_SHAPES = 200;

  record Placed(Box box, List<Element> content) {}

  private record Cut(double gap, List<Placed> sorted, int at) {}

  private ReadingOrder() {}

  static List<Element> of(List<Placed> shapes) {
    return ordered(shapes.stream().filter(shape -> !shape.content().isEmpty()).toList()).stream()
        .flatMap(shape -> shape.content().stream())
        .toList();
  }

  /** Cuts through the widest empty strip, across or down, and orders each side alike. */
  private static List<Placed> ordered(List<Placed> shapes) {
    Cut across = widestGap(shapes, Box::top, Box::height);
    Cut down = widestGap(shapes, Box::left, Box::width);
    Cut cut = down.gap() > across.gap() ? down : across;
    if (cut.at() == 0 || shapes.size() > MOST_SHAPES) {
      return across.sorted();
    }
    List<Placed> result = new ArrayList<>(ordered(cut.sorted().subList(0, cut.at())));
    result.addAll(ordered(cut.sorted().subList(cut.at(), shapes.size())));
    return result;
  }

  private static Cut widestGap(
      List<Placed> shapes, ToDoubleFunction<Box> start, ToDoubleFunction<Box> size) {
    List<Placed> sorted =
        shapes.stream()
            .sorted(Comparator.comparingDouble(shape -> start.applyAsDouble(shape.box())))
            .toList();
    Cut widest = new Cut(0, sorted, 0);
    double reach = Double.NEGATIVE_INFINITY;
    for (int at = 0; at < sorted.size(); at++) {
      double from = start.applyAsDouble(sorted.get(at).box());
      double length = size.applyAsDouble(sorted.get(at).box());
      double gap = from + SLACK * length - reach;
      if (at > 0 && gap > widest.gap()) {
        widest = new Cut(gap, sorted, at);
      }
      reach = Math.max(reach, from + (1 - SLACK) * length);
    }
    return widest;
  }
}
