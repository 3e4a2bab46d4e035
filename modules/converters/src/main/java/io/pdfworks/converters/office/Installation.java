package io.pdfworks.converters.office;

import io.pdfworks.converters.sandbox.Programs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * @param home null where there is no LibreOffice
 * @param missing the parts that a system has packaged apart and not installed
 */
record Installation(@Nullable Path home, List<Family> missing) {
  static Installation find() {
    return at(
        Programs.find("soffice", "libreoffice")
            .map(Path::getParent)
            .map(Path::getParent)
            .orElse(null));
  }

  static Installation at(@Nullable Path home) {
    return new Installation(
        home, Stream.of(Family.values()).filter(part -> home == null || !has(home, part)).toList());
  }

  /** Why it can open no file of any of these. */
  Optional<String> whyUnavailable(Family... parts) {
    if (!missing.containsAll(List.of(parts))) {
      return Optional.empty();
    }
    String packages = Stream.of(parts).map(Family::debianPackage).collect(Collectors.joining(" "));
    return Optional.of(
        parts.length == 1
            ? "The server lacks the part of LibreOffice that opens such files. Install the package %s, and restart."
                .formatted(packages)
            : "The server lacks LibreOffice. Install the packages %s, and restart."
                .formatted(packages));
  }

  private static boolean has(Path home, Family part) {
    return Stream.of("share", "Resources")
        .anyMatch(data -> Files.exists(home.resolve(data, "registry", part.id() + ".xcd")));
  }
}
