package io.pdfworks.converters.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.converters.sandbox.Archives;
import io.pdfworks.engine.FileType;
import io.pdfworks.engine.facilities.WebPrinter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** All that one job's page can load. */
final class Site {
  private final Assets assets;
  private final String entry;
  private final byte[] page;
  private final boolean isZipped;

  private Site(Assets assets, String entry, boolean isZipped) throws IOException {
    this.assets = assets;
    this.entry = entry;
    this.isZipped = isZipped;
    String text = TextFiles.read(assets.find(entry).orElseThrow(), entry);
    boolean isMarkdown =
        MarkdownPage.isNamed(entry)
            || !(EntryPage.isHtml(entry) || text.stripLeading().startsWith("<"));
    page = (isMarkdown ? MarkdownPage.html(text, entry) : text).getBytes(UTF_8);
  }

  static Site of(Path upload, WebPrinter.Order order, Remarks remarks) throws IOException {
    if (isZip(upload)) {
      Assets assets = Assets.unpack(upload, order.fileName(), remarks);
      return new Site(assets, EntryPage.among(assets, order, remarks), true);
    }
    String name = Archives.pathWithin(order.fileName()).orElse("document");
    return new Site(Assets.of(name, upload), name, false);
  }

  /** The path of the page to print. */
  String entry() {
    return entry;
  }

  /** That page as HTML in UTF-8. */
  byte[] page() {
    return page;
  }

  /** A path from the site's root may mean the page's own folder, or any above it. */
  Optional<Path> find(String path) {
    return Stream.iterate(entry.lastIndexOf('/'), end -> entry.lastIndexOf('/', end - 1))
        .takeWhile(end -> end > 0)
        .map(end -> entry.substring(0, end + 1))
        .map(folder -> assets.find(folder + nameOf(path)))
        .reduce(assets.find(nameOf(path)), (found, next) -> found.or(() -> next));
  }

  /** A folder stands for its index. */
  String nameOf(String path) {
    return path.isEmpty() || path.endsWith("/") ? path + "index.html" : path;
  }

  String whyMissing() {
    return isZipped
        ? "the zip has no such file."
        : "only the page was sent. Zip it together with the files that it uses.";
  }

  private static boolean isZip(Path upload) throws IOException {
    try (InputStream in = Files.newInputStream(upload)) {
      return FileType.of(in.readNBytes(FileType.HEAD_BYTES)) == FileType.ZIP;
    }
  }
}
