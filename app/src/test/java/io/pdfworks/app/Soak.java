package io.pdfworks.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Twenty minutes of mixed jobs and envelopes on one node, whose use of things has to level off. */
final class Soak {
  private static final int QUARTERS = 4;
  private static final Duration QUARTER = Duration.ofMinutes(5);
  private static final Duration PAUSE = Duration.ofMillis(400);
  private static final double MOST_GROWTH = 1.1;

  private Soak() {}

  static String run(Cluster cluster) throws Exception {
    cluster.start("both");
    Client client = cluster.client(0, cluster.newKey("live"));
    Client sender = cluster.client(0, cluster.newKey("test"));
    List<Map<String, Long>> quarters = new ArrayList<>();
    int jobs = 0;
    while (quarters.size() < QUARTERS) {
      for (long end = System.nanoTime() + QUARTER.toNanos(); System.nanoTime() - end < 0; ) {
        for (Chore chore : Chore.MIXED) {
          chore.expectDone(client, chore.submit(client));
          jobs++;
          Thread.sleep(PAUSE);
        }
        Request request = Request.draft(sender, "", "a@example.com").sent();
        request.signer(1).verified().sign();
        request.sealed();
      }
      quarters.add(use(cluster.node(0).handle().pid()));
      System.out.println("After " + jobs + " jobs: " + quarters.getLast());
    }
    // The first quarter loads and compiles classes, and fills pools.
    quarters
        .getLast()
        .forEach((name, last) ->
            assertThat((double) last)
                .as(name)
                .isLessThanOrEqualTo(quarters.get(1).get(name) * MOST_GROWTH));
    return "Nothing grew by more than 10% between the tenth minute and the twentieth.";
  }

  private static Map<String, Long> use(long pid) throws IOException {
    Path process = Path.of("/proc", String.valueOf(pid));
    String status = Files.readString(process.resolve("status"));
    // A histogram collects the garbage first.
    var jcmd =
        new ProcessBuilder(
            System.getProperty("java.home") + "/bin/jcmd",
            String.valueOf(pid),
            "GC.class_histogram");
    String histogram = new String(jcmd.start().getInputStream().readAllBytes(), UTF_8);
    return new TreeMap<>(
        Map.of(
            "live heap MB",
            numberAfter("Total +\\d+", histogram) >> 20,
            "resident MB",
            numberAfter("VmRSS:", status) >> 10,
            "threads",
            numberAfter("Threads:", status),
            "open files",
            (long) process.resolve("fd").toFile().list().length));
  }

  private static long numberAfter(String label, String text) {
    return Long.parseLong(
        Pattern.compile(label + "\\s+(\\d+)")
            .matcher(text)
            .results()
            .findFirst()
            .orElseThrow()
            .group(1));
  }
}
