package io.pdfworks.app;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;

/** Makes PDFs whose pages each hold a label, uncompressed, and reads the labels back. */
final class Pdfs {
  private Pdfs() {}

  static byte[] of(String... labels) {
    return build(List.of(labels), null);
  }

  static byte[] repeating(String label, int pages) {
    return build(Collections.nCopies(pages, label), null);
  }

  static byte[] locked(String password, String label) {
    return build(List.of(label), password);
  }

  static List<String> labels(byte[] pdf) {
    try (PDDocument document = Loader.loadPDF(pdf)) {
      List<String> labels = new ArrayList<>();
      for (PDPage page : document.getPages()) {
        labels.add(new String(page.getContents().readAllBytes(), UTF_8).substring(1).strip());
      }
      return labels;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static byte[] build(List<String> labels, String password) {
    try (var document = new PDDocument()) {
      for (String label : labels) {
        var page = new PDPage();
        page.setContents(
            new PDStream(document, new ByteArrayInputStream(("%" + label + "\n").getBytes(UTF_8))));
        document.addPage(page);
      }
      if (password != null) {
        document.protect(new StandardProtectionPolicy(password, password, new AccessPermission()));
      }
      var bytes = new ByteArrayOutputStream();
      document.save(bytes, CompressParameters.NO_COMPRESSION);
      return bytes.toByteArray();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static byte[] joined(byte[] file, String more) {
    return (new String(file, ISO_8859_1) + more).getBytes(ISO_8859_1);
  }
}
