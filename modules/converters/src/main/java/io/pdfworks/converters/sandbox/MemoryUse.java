package io.pdfworks.converters.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Asks Linux. Elsewhere the answer is 0. */
final class MemoryUse {
  /** Pages of programs and fonts are shared, and can be dropped, so they do not count. */
  private static final Pattern OWN_KILOBYTES =
      Pattern.compile("^(?:RssAnon|VmSwap):\\s*(\\d+) kB", Pattern.MULTILINE);

  private MemoryUse() {}

  static long ofTree(ProcessHandle root) {
    return Stream.concat(Stream.of(root), root.descendants()).mapToLong(MemoryUse::of).sum();
  }

  private static long of(ProcessHandle process) {
    try {
      byte[] status = Files.readAllBytes(Path.of("/proc/" + process.pid() + "/status"));
      return OWN_KILOBYTES
          .matcher(new String(status, UTF_8))
          .results()
          .mapToLong(found -> Long.parseLong(found.group(1)) << 10)
          .sum();
    } catch (IOException _) {
      return 0; // it has just ended
    }
  }
}
