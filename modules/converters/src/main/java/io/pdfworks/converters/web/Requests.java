package io.pdfworks.converters.web;

import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.run.Wording;
import java.io.IOException;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;

/** Answers every request of a page from the job's own files, or refuses it and says why. */
final class Requests {
  static final String OUTSIDE =
      "the converter has no network. Zip a copy of it with the page, and refer to that.";

  private static final int MOST_REDIRECTS = 5;
  private static final String HTML = "text/html";
  private static final Map<String, String> BY_EXTENSION =
      Map.of(
          "xhtml", "application/xhtml+xml", "json", "application/json", "wasm", "application/wasm");

  /** Saved pages have styles and scripts under names such as {@code app.js.download}. */
  private static final Map<String, String> BY_PURPOSE =
      Map.of("Stylesheet", "text/css", "Script", "text/javascript");

  private final Tab tab;
  private final Site site;
  private final Remarks remarks;
  private int pagesOpened;

  Requests(Tab tab, Site site, Remarks remarks) {
    this.tab = tab;
    this.site = site;
    this.remarks = remarks;
  }

  void answer(JsonObject request) throws IOException {
    String address = DevTools.member(request, "request").getString("url", "");
    String purpose = request.getString("resourceType", "");
    boolean isPage = purpose.equals("Document");
    Optional<String> path = Addresses.pathOf(address);
    Optional<Path> file = path.flatMap(site::find);
    if (isPage && request.getString("frameId", "").equals(tab.id())) {
      if (pagesOpened++ == 0) {
        String type = mediaType(site.entry(), purpose);
        tab.answer(request, 200, inUtf8(type.endsWith("xhtml+xml") ? type : HTML), site.page());
        return;
      }
      if (pagesOpened > MOST_REDIRECTS) {
        refuse(request, address, "the pages send the browser on and on.");
        return;
      }
    }
    if (path.isEmpty()) {
      refuse(request, address, OUTSIDE);
    } else if (file.isPresent()) {
      serve(request, address, file.get(), mediaType(site.nameOf(path.get()), purpose), isPage);
    } else if (isPage) {
      refuse(request, address, site.whyMissing());
    } else {
      // A whole browser asks for an icon that the page never named.
      if (!path.get().equals("favicon.ico")) {
        remarks.notLoaded(address, site.whyMissing());
      }
      tab.answer(request, 404, "text/plain", new byte[0]);
    }
  }

  private void serve(JsonObject request, String address, Path file, String type, boolean isPage)
      throws IOException {
    boolean isText = type.startsWith("text/") || type.endsWith("xhtml+xml");
    if (Files.size(file) > TextFiles.MOST_BYTES) {
      refuse(
          request,
          address,
          "it is larger than " + Wording.size(TextFiles.MOST_BYTES) + ", which is the limit.");
    } else if (isText) {
      tab.answer(
          request,
          200,
          inUtf8(type),
          TextFiles.asUtf8(Files.readAllBytes(file), type.contains("html")));
    } else if (isPage && !type.startsWith("image/")) {
      refuse(request, address, "a frame can show only a page, a text or a picture.");
    } else {
      tab.answer(request, 200, type, Files.readAllBytes(file));
    }
  }

  private void refuse(JsonObject request, String address, String reason) throws IOException {
    remarks.notLoaded(address, reason);
    tab.abort(request);
  }

  private static String mediaType(String path, String purpose) {
    String extension =
        FilenameUtils.getExtension(path.replaceAll("[:\0]", "")).toLowerCase(Locale.ROOT);
    String guess =
        Objects.requireNonNullElse(
            URLConnection.guessContentTypeFromName("file." + extension),
            purpose.equals("Document") ? HTML : "application/octet-stream");
    return BY_EXTENSION.getOrDefault(extension, BY_PURPOSE.getOrDefault(purpose, guess));
  }

  private static String inUtf8(String mediaType) {
    return mediaType + "; charset=utf-8";
  }
}
