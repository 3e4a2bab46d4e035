package io.pdfworks.converters.ocr;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.converters.sandbox.Programs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where the system keeps Tesseract.
 *
 * @param libraries a folder in which to look for its library, beside the usual ones
 * @param models the folder of its languages
 */
record Installation(String libraries, String models, List<String> languages) {
  static final Installation NONE = new Installation("", "", List.of());

  private static final Pattern FOLDER = Pattern.compile("languages in \"(.+)\"");
  private static final Set<String> NOT_LANGUAGES = Set.of("osd", "equ", "snum");

  /** Only the program knows which folder it was built to look in. */
  static Installation find() {
    return Programs.find("tesseract").flatMap(Installation::ask).orElse(NONE);
  }

  /** From what {@code tesseract --list-langs} prints. */
  static Optional<Installation> parse(Path program, List<String> listing) {
    Matcher folder = FOLDER.matcher(listing.isEmpty() ? "" : listing.getFirst());
    if (!folder.find()) {
      return Optional.empty();
    }
    List<String> languages =
        listing.stream()
            .skip(1)
            .filter(code -> code.matches("[\\w-]+") && !NOT_LANGUAGES.contains(code))
            .toList();
    String libraries = program.resolve("../../lib").normalize().toString();
    return Optional.of(new Installation(libraries, folder.group(1), languages));
  }

  Optional<String> whyUnavailable() {
    if (equals(NONE)) {
      return Optional.of(
          "The server lacks Tesseract 5. Install the package tesseract-ocr, and restart.");
    }
    return languages.isEmpty()
        ? Optional.of(
            "The server's Tesseract has no language. Install the package tesseract-ocr-eng, and restart.")
        : Optional.empty();
  }

  private static Optional<Installation> ask(Path program) {
    ProcessBuilder builder = new ProcessBuilder(program.toString(), "--list-langs");
    builder.redirectError(ProcessBuilder.Redirect.DISCARD).environment().clear();
    try (var listing = builder.start().inputReader(UTF_8)) {
      return parse(program, listing.lines().toList());
    } catch (IOException _) {
      return Optional.empty();
    }
  }
}
