package io.pdfworks.engine;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.apache.pdfbox.pdmodel.PDDocument;

/**
 * A PDF spelt out by hand. Object 1 is the catalog, 2 the page tree, and page {@code n} is object
 * {@code 10 + n}, which shows the text {@code <label><n>}. Tests number their own from 1000.
 */
public final class Pdf {
  public static final String HELVETICA = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>";

  private final SortedMap<Integer, String> objects = new TreeMap<>();
  private String trailer = "";

  public static Pdf of(String label, int pages) {
    Pdf pdf = new Pdf();
    StringBuilder kids = new StringBuilder();
    for (int n = 1; n <= pages; n++) {
      kids.append(10 + n).append(" 0 R ");
      pdf.object(10 + n, "<</Type/Page/Parent 2 0 R/Contents " + (500 + n) + " 0 R>>");
      pdf.content(n, "BT /F1 12 Tf 20 50 Td (" + label + n + ") Tj ET");
    }
    return pdf.object(1, "<</Type/Catalog/Pages 2 0 R>>")
        .object(
            2,
            "<</Type/Pages/Count "
                + pages
                + "/Kids["
                + kids
                + "]/MediaBox[0 0 200 100]/Resources<</Font<</F1 3 0 R>>>>>>")
        .object(3, HELVETICA);
  }

  public Pdf object(int number, String body) {
    objects.put(number, body);
    return this;
  }

  public Pdf stream(int number, String entries, String data) {
    return object(
        number,
        "<<" + entries + "/Length " + data.length() + ">>\nstream\n" + data + "\nendstream");
  }

  public Pdf content(int page, String operators) {
    return stream(500 + page, "", operators);
  }

  /** Adds entries to a dictionary. A key that it has already is replaced. */
  public Pdf add(int number, String entries) {
    String body = objects.get(number);
    return object(number, body.substring(0, body.length() - 2) + " " + entries + ">>");
  }

  public Pdf catalog(String entries) {
    return add(1, entries);
  }

  public Pdf page(int page, String entries) {
    return add(10 + page, entries);
  }

  public Pdf trailer(String entries) {
    trailer = entries;
    return this;
  }

  /**
   * A flat outline from object 2000 on. Each item is its entries but for the links between them.
   */
  public Pdf bookmarks(List<String> items) {
    for (int i = 0; i < items.size(); i++) {
      String next = i + 1 < items.size() ? "/Next " + (2002 + i) + " 0 R" : "";
      object(2001 + i, "<</Parent 2000 0 R" + next + items.get(i) + ">>");
    }
    return object(2000, "<</First 2001 0 R>>").catalog("/Outlines 2000 0 R");
  }

  public String text() {
    StringBuilder file = new StringBuilder("%PDF-1.7\n");
    StringBuilder table = new StringBuilder("xref\n0 1\n0000000000 65535 f \n");
    objects.forEach((number, body) -> {
      table.append(String.format(Locale.ROOT, "%d 1\n%010d 00000 n \n", number, file.length()));
      file.append(number).append(" 0 obj\n").append(body).append("\nendobj\n");
    });
    return file
        + table.toString()
        + "trailer\n<</Root 1 0 R/Size "
        + (objects.lastKey() + 1)
        + trailer
        + ">>\nstartxref\n"
        + file.length()
        + "\n%%EOF\n";
  }

  public byte[] bytes() {
    return bytes(text());
  }

  public static byte[] bytes(String text) {
    return text.getBytes(ISO_8859_1);
  }

  /** The file as PDFBox saves it, with object streams, after the change. */
  public byte[] resaved(Change change) {
    try (PDDocument document = org.apache.pdfbox.Loader.loadPDF(bytes())) {
      change.apply(document);
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      document.save(out);
      return out.toByteArray();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static String deflated(byte[] data) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (OutputStream deflating = new DeflaterOutputStream(out, new Deflater())) {
      deflating.write(data);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString(ISO_8859_1);
  }

  public interface Change {
    void apply(PDDocument document) throws IOException;
  }
}
