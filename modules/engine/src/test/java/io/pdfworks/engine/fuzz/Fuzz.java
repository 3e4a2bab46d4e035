package io.pdfworks.engine.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** What {@code ./pdfworks fuzz} gives Jazzer, which finds both methods by their names. */
public final class Fuzz {
  private static Target target;

  private Fuzz() {}

  /** Takes the target's name, and the folder of inputs to start from. */
  public static void fuzzerInitialize(String[] arguments) throws IOException {
    target = Target.valueOf(arguments[0].toUpperCase(Locale.ROOT));
    int number = 0;
    for (byte[] seed : Seeds.of(target)) {
      Files.write(Path.of(arguments[1], "seed-" + number++), seed);
    }
  }

  public static void fuzzerTestOneInput(byte[] input) {
    target.readOrRefuse(input);
  }
}
