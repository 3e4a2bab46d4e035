package io.pdfworks.engine.edit.retyping;

import io.pdfworks.engine.run.Progress;
import java.util.ArrayList;
import java.util.List;

/** The longest common subsequence of two short lists. */
final class Diff {
  private static final int MOST_CELLS = 4_000_000;

  record Hunk(int oldStart, int oldEnd, int newStart, int newEnd) {}

  private Diff() {}

  static List<Hunk> between(List<String> before, List<String> after, Progress progress) {
    int n = before.size();
    int m = after.size();
    if ((long) n * m > MOST_CELLS) {
      return List.of(new Hunk(0, n, 0, m));
    }
    int[][] common = new int[n + 1][m + 1];
    for (int i = n - 1; i >= 0; i--) {
      progress.checkpoint();
      for (int j = m - 1; j >= 0; j--) {
        common[i][j] =
            before.get(i).equals(after.get(j))
                ? common[i + 1][j + 1] + 1
                : Math.max(common[i + 1][j], common[i][j + 1]);
      }
    }
    List<Hunk> hunks = new ArrayList<>();
    for (int i = 0, j = 0; i < n || j < m; i++, j++) {
      int fromI = i;
      int fromJ = j;
      while ((i < n || j < m) && !(i < n && j < m && before.get(i).equals(after.get(j)))) {
        if (j >= m || (i < n && common[i + 1][j] >= common[i][j + 1])) {
          i++;
        } else {
          j++;
        }
      }
      if (i > fromI || j > fromJ) {
        hunks.add(new Hunk(fromI, i, fromJ, j));
      }
    }
    return hunks;
  }
}
