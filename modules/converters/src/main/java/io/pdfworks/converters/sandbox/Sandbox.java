package io.pdfworks.converters.sandbox;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One converter's JVM with all that it has started. It serves one job at a time. */
final class Sandbox {
  /** For developing a converter. What it prints may quote the file. */
  private static final boolean TRACES = Boolean.getBoolean("pdfworks.sandbox.trace");

  /** A core dump would put the file on disk, and the kernel should kill this before the server. */
  private static final String PRELUDE =
      "ulimit -c 0; echo 1000 2>/dev/null >/proc/self/oom_score_adj; unset PWD; exec \"$@\"";

  /** Why it was killed in the middle of a job. */
  enum Fate {
    CANCELED,
    OUT_OF_MEMORY
  }

  private final Class<? extends Converter> kind;
  private final Walls walls;
  private final Path scratch;
  private final Process process;
  private final Pipe pipe;
  private volatile @Nullable Fate fate;
  private volatile long idleSince = System.nanoTime();
  private int jobs;

  /** It dies with the thread that calls this. */
  Sandbox(Class<? extends Converter> kind, Walls walls, long memoryBytes) throws IOException {
    this.kind = kind;
    this.walls = walls;
    scratch = walls.newScratch();
    List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", PRELUDE, "sandbox"));
    command.addAll(walls.around(ChildJvm.command(kind, memoryBytes / 2, scratch)));
    ProcessBuilder builder = new ProcessBuilder(command).directory(scratch.toFile());
    builder.environment().clear();
    builder.environment().putAll(environment(scratch));
    builder.redirectError(
        TRACES ? ProcessBuilder.Redirect.INHERIT : ProcessBuilder.Redirect.DISCARD);
    process = builder.start();
    pipe = new Pipe(process.getInputStream(), process.getOutputStream());
  }

  Class<? extends Converter> kind() {
    return kind;
  }

  Pipe pipe() {
    return pipe;
  }

  void jobEnded() {
    jobs++;
    idleSince = System.nanoTime();
  }

  int jobs() {
    return jobs;
  }

  Duration idleTime() {
    return Duration.ofNanos(System.nanoTime() - idleSince);
  }

  boolean isAlive() {
    return fate == null && process.isAlive();
  }

  long memoryBytes() {
    ProcessHandle root = process.toHandle();
    return MemoryUse.ofTree(root) + walls.scratchBytes(scratch, root);
  }

  @Nullable Fate fate() {
    return fate;
  }

  void kill(Fate reason) {
    fate = reason;
    kill();
  }

  /** Not through {@link Process#destroyForcibly}, which waits for a thread that is writing. */
  void kill() {
    List<ProcessHandle> descendants = process.descendants().toList();
    process.toHandle().destroyForcibly();
    descendants.forEach(ProcessHandle::destroyForcibly);
    walls.discard(scratch);
  }

  private static Map<String, String> environment(Path scratch) {
    return Map.of(
        "PATH",
        Programs.PATH,
        "HOME",
        scratch.resolve("home").toString(),
        "TMPDIR",
        scratch.toString(),
        "LANG",
        "C.UTF-8",
        // Tesseract's own threads spin, and are five times slower under load than ours.
        "OMP_THREAD_LIMIT",
        "1",
        // Else each thread keeps a heap of its own, and memory grows with a job's length.
        "MALLOC_ARENA_MAX",
        "2");
  }
}
