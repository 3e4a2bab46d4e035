package io.pdfworks.engine.scene.reading;

import io.pdfworks.engine.scene.Baseline;
import io.pdfworks.engine.scene.Glyph;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads glyphs by where they lie: along each line, and on into the line beneath. */
final class Rows {
  /** In ems, as are those below. */
  private static final double SAME_ROW = 0.4;

  private static final double WIDEST_SPACE = 0.8;
  private static final double WIDEST_LEADING = 3.2;

  /** Directions that differ by less than about half a degree count as one. */
  private static final int STEPS_OF_DIRECTION = 100;

  /** Other columns can have their lines between a line and the next. */
  private static final int ROWS_TO_LOOK_DOWN = 4;

  private final List<Glyph> flow;
  private final List<Integer> starts = new ArrayList<>();

  Rows(List<Glyph> flow) {
    this.flow = flow;
  }

  /** The glyph at this index of the flow does not stand next to the one before it. */
  void startRun(int index) {
    starts.add(index);
  }

  Passage whereOrderDiffers() {
    Map<Integer, List<Run>> byDirection = new TreeMap<>();
    for (int place = 0; place < starts.size(); place++) {
      int end = place + 1 < starts.size() ? starts.get(place + 1) : flow.size();
      Run run = new Run(flow.subList(starts.get(place), end), place);
      byDirection.computeIfAbsent(direction(run.baseline()), _ -> new ArrayList<>()).add(run);
    }
    Passage passage = new Passage(false, 0);
    for (List<Run> parallel : byDirection.values()) {
      List<List<Run>> rows = rows(parallel);
      for (int row = 0; row < rows.size(); row++) {
        List<List<Run>> lower =
            rows.subList(row + 1, Math.min(rows.size(), row + 1 + ROWS_TO_LOOK_DOWN));
        rows.get(row).forEach(run -> read(run, beneath(run, lower), passage));
      }
    }
    return passage;
  }

  private static void read(Run run, @Nullable Run next, Passage passage) {
    boolean goesOnElsewhere = next != null && (next.isOutOfOrder() || !next.isDrawnRightAfter(run));
    if (run.isOutOfOrder() || goesOnElsewhere) {
      run.appendTo(passage);
      if (next != null) {
        next.appendTo(passage);
      }
      passage.breakOff();
    }
  }

  private static List<List<Run>> rows(List<Run> parallel) {
    parallel.sort(Comparator.comparingDouble(Run::depth));
    List<List<Run>> rows = new ArrayList<>();
    for (int first = 0, end = 1; first < parallel.size(); first = end++) {
      Run top = parallel.get(first);
      while (end < parallel.size()
          && parallel.get(end).depth() - top.depth() <= SAME_ROW * top.em()) {
        end++;
      }
      rows.add(joined(new ArrayList<>(parallel.subList(first, end))));
    }
    return rows;
  }

  private static List<Run> joined(List<Run> row) {
    row.sort(Comparator.comparingDouble(Run::start));
    List<Run> joined = new ArrayList<>();
    Run last = null;
    for (Run run : row) {
      if (last != null && run.start() - last.end() < WIDEST_SPACE * last.em()) {
        last.absorb(run);
      } else {
        joined.add(run);
        last = run;
      }
    }
    return joined;
  }

  private static @Nullable Run beneath(Run run, List<List<Run>> lower) {
    for (List<Run> row : lower) {
      Run next = firstEndingAfter(run.start(), row);
      if (next != null && next.start() < run.end()) {
        return next.depth() - run.depth() <= WIDEST_LEADING * run.em() ? next : null;
      }
    }
    return null;
  }

  private static @Nullable Run firstEndingAfter(double along, List<Run> row) {
    int low = 0;
    for (int high = row.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (row.get(middle).end() > along) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low < row.size() ? row.get(low) : null;
  }

  private static int direction(Baseline line) {
    int x = (int) Math.floor(line.directionX() * STEPS_OF_DIRECTION + 0.5);
    int y = (int) Math.floor(line.directionY() * STEPS_OF_DIRECTION + 0.5);
    return x * 4 * STEPS_OF_DIRECTION + y;
  }
}
