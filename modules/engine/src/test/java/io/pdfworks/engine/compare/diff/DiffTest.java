package io.pdfworks.engine.compare.diff;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.run.Progress;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DiffTest {
  private static List<Hunk> diff(int[] old, int[] fresh) {
    return Diff.between(old, fresh, new Progress(Monitor.NONE));
  }

  private static int cost(List<Hunk> hunks) {
    return hunks.stream().mapToInt(hunk -> hunk.oldLength() + hunk.newLength()).sum();
  }

  private static int[] patched(int[] old, int[] fresh, List<Hunk> hunks) {
    IntStream.Builder result = IntStream.builder();
    int done = 0;
    for (Hunk hunk : hunks) {
      Arrays.stream(old, done, hunk.oldStart()).forEach(result);
      Arrays.stream(fresh, hunk.newStart(), hunk.newEnd()).forEach(result);
      done = hunk.oldEnd();
    }
    Arrays.stream(old, done, old.length).forEach(result);
    return result.build().toArray();
  }

  private static int leastCost(int[] old, int[] fresh) {
    int[][] common = new int[old.length + 1][fresh.length + 1];
    for (int x = 0; x < old.length; x++) {
      for (int y = 0; y < fresh.length; y++) {
        common[x + 1][y + 1] =
            old[x] == fresh[y] ? common[x][y] + 1 : Math.max(common[x][y + 1], common[x + 1][y]);
      }
    }
    return old.length + fresh.length - 2 * common[old.length][fresh.length];
  }

  @Test
  void turnsTheOldIntoTheNew() {
    Random random = new Random(1);
    for (int round = 0; round < 200; round++) {
      int kinds = 2 + random.nextInt(40);
      int[] old = random.ints(random.nextInt(1500), 0, kinds).toArray();
      int[] fresh = random.ints(random.nextInt(1500), 0, kinds).toArray();
      assertThat(patched(old, fresh, diff(old, fresh))).isEqualTo(fresh);
    }
  }

  @Test
  void isTheShortestEditOfShortSequences() {
    Random random = new Random(2);
    for (int round = 0; round < 500; round++) {
      int[] old = random.ints(random.nextInt(30), 0, 4).toArray();
      int[] fresh = random.ints(random.nextInt(30), 0, 4).toArray();
      assertThat(cost(diff(old, fresh))).isEqualTo(leastCost(old, fresh));
    }
  }

  @Test
  void findsScatteredEditsAndALongInsertionInHalfAMillion() {
    Random random = new Random(3);
    int[] old = random.ints(500_000, 0, 2000).toArray();
    int[] fresh =
        IntStream.range(0, old.length)
            .flatMap(at ->
                at == 1234
                    ? IntStream.concat(random.ints(20_000, 0, 2000), IntStream.of(old[at]))
                    : IntStream.of(at % 500 == 0 ? -1 : old[at]))
            .toArray();
    assertThat(cost(diff(old, fresh))).isEqualTo(20_000 + 2 * 1000);
  }

  @Test
  void findsEditsInASequenceThatOnlyRepeats() {
    int[] old = IntStream.range(0, 100_000).map(at -> at % 50).toArray();
    int[] fresh =
        IntStream.range(0, 100_000).filter(at -> at % 97 != 0).map(at -> at % 50).toArray();
    assertThat(cost(diff(old, fresh))).isEqualTo(old.length - fresh.length);
  }
}
