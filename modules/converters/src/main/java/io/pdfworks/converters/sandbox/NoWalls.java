package io.pdfworks.converters.sandbox;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.FileUtils;

/** A plain child process, for an operator who has turned the sandbox off. */
final class NoWalls implements Walls {
  /** Where there is one, files still stay off the disk. */
  private static final Path IN_MEMORY = Path.of("/dev/shm");

  @Override
  public Optional<String> whyUnavailable() {
    return Optional.empty();
  }

  @Override
  public Path newScratch() throws IOException {
    return Files.isWritable(IN_MEMORY)
        ? Files.createTempDirectory(IN_MEMORY, "pdfworks")
        : Files.createTempDirectory("pdfworks");
  }

  @Override
  public List<String> around(List<String> command) {
    return command;
  }

  @Override
  public long scratchBytes(Path scratch, ProcessHandle process) {
    try {
      return FileUtils.sizeOfDirectory(scratch.toFile());
    } catch (UncheckedIOException | IllegalArgumentException _) {
      return 0; // a file went while it was being counted
    }
  }

  @Override
  public void discard(Path scratch) {
    FileUtils.deleteQuietly(scratch.toFile());
  }
}
