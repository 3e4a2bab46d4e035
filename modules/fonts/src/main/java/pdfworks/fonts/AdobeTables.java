package pdfworks.fonts;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.fontbox.cmap.CMap;
import org.apache.pdfbox.pdmodel.PDDocument;

/** Copies the tables for reading fonts out of PDFBox's jars, where a browser cannot look. */
final class AdobeTables {
  private static final String UNNEEDED_CMAPS = ".*\\.class|Adobe-\\w+-\\d|Identity-[HV]";

  /** Courier has one width, and a slant changes none. */
  private static final String UNNEEDED_METRICS = "Courier.*|.*Oblique\\.afm";

  private AdobeTables() {}

  static void writeTo(Path resources) throws IOException, URISyntaxException {
    Path cmaps = Files.createDirectory(resources.resolve("cmaps"));
    try (FileSystem jar = jarOf(CMap.class)) {
      for (Path file : filesIn(jar.getPath("org/apache/fontbox/cmap"))) {
        if (!file.getFileName().toString().matches(UNNEEDED_CMAPS)) {
          Files.copy(file, cmaps.resolve(file.getFileName().toString()));
        }
      }
    }
    Path glyphs = Files.createDirectory(resources.resolve("glyphs"));
    Files.writeString(glyphs.resolve("names-and-widths.txt"), namesAndWidths(), ISO_8859_1);
  }

  private static String namesAndWidths() throws IOException, URISyntaxException {
    List<String> lines = new ArrayList<>();
    lines.add(
        "# Adobe's glyph lists and font metrics with their terms. Changed: joined, no kerning.");
    try (FileSystem jar = jarOf(PDDocument.class)) {
      for (String folder : List.of("glyphlist", "afm")) {
        for (Path file : filesIn(jar.getPath("org/apache/pdfbox/resources", folder))) {
          if (!file.getFileName().toString().matches(UNNEEDED_METRICS)) {
            lines.addAll(Files.readAllLines(file, ISO_8859_1));
          }
        }
      }
    }
    lines.removeIf(line -> line.startsWith("KPX "));
    return String.join("\n", lines) + "\n";
  }

  private static FileSystem jarOf(Class<?> member) throws IOException, URISyntaxException {
    return FileSystems.newFileSystem(
        Path.of(member.getProtectionDomain().getCodeSource().getLocation().toURI()));
  }

  private static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }
}
