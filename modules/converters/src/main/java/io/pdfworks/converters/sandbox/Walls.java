package io.pdfworks.converters.sandbox;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Where a converter's process is put. */
sealed interface Walls permits Bubblewrap, NoWalls {
  /** The cause and the remedy. It may start a process to find out. */
  Optional<String> whyUnavailable();

  /** A folder, as the process will see it, for all that it writes. */
  Path newScratch() throws IOException;

  List<String> around(List<String> command);

  /** What the files of the running process take up. */
  long scratchBytes(Path scratch, ProcessHandle process);

  void discard(Path scratch);
}
