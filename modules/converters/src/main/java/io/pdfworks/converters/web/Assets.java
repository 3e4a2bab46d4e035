package io.pdfworks.converters.web;

import io.pdfworks.converters.sandbox.Archives;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Wording;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;

/** A job's files by path. They are stored under numbers, so no path ever reaches a file system. */
final class Assets {
  /** A zip need not say how its names are spelt, so each goes by all that it could mean. */
  private static final List<Charset> SPELLINGS =
      Stream.of(
              "UTF-8",
              "IBM437",
              "IBM850",
              "windows-1252",
              "IBM852",
              "IBM866",
              "windows-1251",
              "windows-31j",
              "GBK",
              "Big5",
              "x-windows-949")
          .map(Charset::forName)
          .toList();

  private final List<String> paths = new ArrayList<>();
  private final Map<String, Path> byPath = new HashMap<>();
  private final Map<String, Path> byLoosePath = new HashMap<>();

  private Assets() {}

  static Assets of(String path, Path file) {
    Assets assets = new Assets();
    assets.add(List.of(path), file);
    return assets;
  }

  static Assets unpack(Path zip, String zipName, Remarks remarks) throws IOException {
    Assets assets = new Assets();
    Archives.read(zip, zipName, (entry, content) -> assets.take(entry, content, zip, remarks));
    Files.delete(zip);
    return assets;
  }

  /** Each in its likeliest spelling. */
  List<String> paths() {
    return paths;
  }

  /** As on Windows and a Mac, neither capitals nor the way an accent is stored matter. */
  Optional<Path> find(String path) {
    return Archives.pathWithin(path)
        .map(within -> byPath.getOrDefault(within, byLoosePath.get(loose(within))));
  }

  private void take(ZipArchiveEntry entry, InputStream content, Path zip, Remarks remarks)
      throws IOException {
    List<String> spellings =
        names(entry).map(Archives::pathWithin).flatMap(Optional::stream).distinct().toList();
    if (spellings.isEmpty()) {
      remarks.add(
          Warnings.Code.FILE_SKIPPED,
          Wording.quoted(entry.getName()) + " was left out, since its path leads out of the zip.");
    } else if (!spellings.getFirst().matches("(?s)(.*/)?(__MACOSX/|\\._).*")) {
      Path file = zip.resolveSibling("asset-" + paths.size());
      Files.copy(content, file);
      add(spellings, file);
    }
  }

  private void add(List<String> spellings, Path file) {
    paths.add(spellings.getFirst());
    byPath.put(spellings.getFirst(), file);
    spellings.forEach(path -> byLoosePath.putIfAbsent(loose(path), file));
  }

  private static Stream<String> names(ZipArchiveEntry entry) {
    boolean isInDoubt =
        entry.getNameSource() == ZipArchiveEntry.NameSource.NAME
            && entry.getName().chars().anyMatch(c -> c > 0x7f);
    return isInDoubt
        ? SPELLINGS.stream().flatMap(each -> TextFiles.strictly(entry.getRawName(), each).stream())
        : Stream.of(entry.getName());
  }

  private static String loose(String path) {
    return Normalizer.normalize(path, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
  }
}
