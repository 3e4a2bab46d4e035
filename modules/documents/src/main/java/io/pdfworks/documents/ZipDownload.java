package io.pdfworks.documents;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A zip that is written as it is sent. */
final class ZipDownload {
  static final String MEDIA_TYPE = "application/zip";

  private final ZipOutputStream zip;

  /** How often each has been wanted. In lower case, as Windows and macOS compare them. */
  private final Map<String, Integer> names = new HashMap<>();

  ZipDownload(String filename, HttpServletResponse response) throws IOException {
    Content.describe(response, filename, MEDIA_TYPE);
    zip = new ZipOutputStream(response.getOutputStream());
    zip.setLevel(Deflater.BEST_SPEED);
  }

  void add(String name, InputStream bytes) throws IOException {
    var entry = new ZipEntry(free(name));
    entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0)); // the same bytes on every run
    zip.putNextEntry(entry);
    bytes.transferTo(zip);
  }

  /** Not after a failure, when it would make half a file look whole. */
  void finish() throws IOException {
    zip.close();
  }

  private String free(String name) {
    int count = names.merge(name.toLowerCase(Locale.ROOT), 1, Integer::sum);
    return count == 1 ? name : free(name.replaceFirst("(\\.[^.]*)?$", " (" + count + ")$1"));
  }
}
