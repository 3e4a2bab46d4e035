package io.pdfworks.documents;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.accounts.AuditLog;
import io.pdfworks.documents.blob.BlobReader;
import jakarta.servlet.http.HttpServletResponse;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;

/** An open document, to be sent as a download. */
public final class Content implements Closeable {

  private final DocumentView document;
  private final BlobReader blob;

  Content(DocumentView document, BlobReader blob) {
    this.document = document;
    this.blob = blob;
  }

  /** For the audit log. */
  public AuditLog.File describe() {
    return document.describe();
  }

  public void sendTo(HttpServletResponse response) throws IOException {
    describe(response, document.filename(), document.mimeType());
    response.setContentLengthLong(document.sizeBytes());
    bytes().transferTo(response.getOutputStream());
  }

  /** Sends one flat zip: this document, or its files if it is a zip, and then the others. */
  public void sendZippedTo(HttpServletResponse response, List<Content> others) throws IOException {
    boolean isZip = document.mimeType().equals(ZipDownload.MEDIA_TYPE);
    if (isZip && others.isEmpty()) {
      sendTo(response);
      return;
    }
    var zip = new ZipDownload(document.filename().replaceFirst("\\.[^.]*$", "") + ".zip", response);
    if (isZip) {
      addEntriesTo(zip);
    } else {
      zip.add(document.filename(), bytes());
    }
    for (Content other : others) {
      zip.add(other.document.filename(), other.bytes());
    }
    zip.finish();
  }

  private void addEntriesTo(ZipDownload zip) throws IOException {
    try (var entries = new ZipInputStream(bytes())) {
      for (ZipEntry entry = entries.getNextEntry(); entry != null; entry = entries.getNextEntry()) {
        zip.add(entry.getName(), entries);
      }
    }
  }

  static void describe(HttpServletResponse response, String filename, String mediaType) {
    response.setContentType(mediaType);
    response.setHeader(
        HttpHeaders.CONTENT_DISPOSITION,
        ContentDisposition.attachment().filename(filename, UTF_8).build().toString());
    // Should a browser show it all the same, it runs no script and is no page of this origin.
    response.setHeader("Content-Security-Policy", "default-src 'none'; sandbox allow-downloads");
  }

  DocumentView document() {
    return document;
  }

  InputStream bytes() throws IOException {
    return blob.fromStart();
  }

  @Override
  public void close() throws IOException {
    blob.close();
  }
}
