package io.pdfworks.app;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.platform.ApiSettings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.IntStream;
import org.springframework.boot.logging.LogLevel;
import org.springframework.boot.logging.LoggingSystem;
import org.springframework.util.FileSystemUtils;

/** The long forms, for {@code ./pdfworks bench}. Each fails by throwing. */
final class Drills {
  private static final Duration OUTAGE = Duration.ofSeconds(15);

  private Drills() {}

  public static void main(String[] arguments) throws Exception {
    LoggingSystem.get(Drills.class.getClassLoader()).setLogLevel("ROOT", LogLevel.OFF);
    Path home = Files.createTempDirectory("pdfworks-drill");
    System.out.println("The nodes' logs are under " + home + ", which stays if the drill fails.");
    // Nodes otherwise start without the optimising compiler, whose ciphers are many times faster.
    String compiler = arguments[0].equals("gigabyte") ? " -XX:TieredStopAtLevel=4" : "";
    // A touched heap of a fixed size leaves whatever else grows to be seen.
    var variables =
        Map.of(
            "_JAVA_OPTIONS",
            "-Xms512m -Xmx512m -XX:+AlwaysPreTouch" + compiler,
            ApiSettings.RATE_LIMIT,
            arguments[0].equals("faults") ? "300" : "0");
    try (var cluster = new Cluster(home, variables)) {
      System.out.println(
          switch (arguments[0]) {
            case "faults" -> faults(cluster);
            case "soak" -> Soak.run(cluster);
            case "scale" -> ScaleDrill.run(cluster);
            default -> Gigabyte.run(cluster, home);
          });
    }
    FileSystemUtils.deleteRecursively(home);
  }

  private static String faults(Cluster cluster) throws Exception {
    cluster.start("both", "both");
    var drill = new FaultDrill(cluster, 2, Chore.MIXED);
    drill.wave(200, 4, () -> cluster.killAndRestart(0, "both"));
    drill.wave(200, 4, () -> cluster.flushAndStopRedis(OUTAGE));
    drill.wave(200, 4, cluster::crashPostgres);
    drill.wave(
        200,
        4,
        () -> {
          cluster.buckets().close();
          Thread.sleep(OUTAGE);
          cluster.buckets().start();
        });
    drill.wave(200, 4, () -> cluster.killAndRestart(1, "both"));
    expectOneRateLimit(cluster);
    return drill.check();
  }

  private static void expectOneRateLimit(Cluster cluster) {
    String key = cluster.newKey("live");
    assertThat(
            IntStream.range(0, 2000)
                .anyMatch(_ -> cluster.client(0, key).get("/v1/jobs").status() == 429))
        .isTrue();
    assertThat(
            Integer.parseInt(
                cluster.client(1, key).get("/v1/jobs").header("X-RateLimit-Remaining")))
        .isLessThan(100);
  }
}
