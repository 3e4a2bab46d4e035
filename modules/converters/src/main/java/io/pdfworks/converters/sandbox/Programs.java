package io.pdfworks.converters.sandbox;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds a program alike from the server and from a sandbox, which lacks the server's PATH. */
public final class Programs {
  /** The system's folders, which a sandbox can see, and then a Mac's. */
  static final String PATH =
      String.join(
          ":",
          "/usr/local/bin",
          "/usr/bin",
          "/bin",
          "/opt/homebrew/bin",
          "/Applications/LibreOffice.app/Contents/MacOS",
          "/Applications/Chromium.app/Contents/MacOS",
          "/Applications/Google Chrome.app/Contents/MacOS");

  private Programs() {}

  /** The first of these that is installed, with links resolved. */
  public static Optional<Path> find(String... names) {
    return Stream.of(names)
        .flatMap(name -> Stream.of(PATH.split(":", -1)).map(folder -> Path.of(folder, name)))
        .filter(path -> Files.isRegularFile(path) && Files.isExecutable(path))
        .findFirst()
        .map(Programs::realPath);
  }

  static Path realPath(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
