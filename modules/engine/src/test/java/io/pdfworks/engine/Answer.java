package io.pdfworks.engine;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObjectKey;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdfparser.PDFParser;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDDocumentCatalog;
import org.apache.pdfbox.pdmodel.interactive.action.PDActionGoTo;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotation;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationLink;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.destination.PDDestination;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.destination.PDNamedDestination;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.destination.PDPageDestination;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineNode;
import org.apache.pdfbox.pdmodel.interactive.form.PDField;
import org.apache.pdfbox.pdmodel.interactive.form.PDTerminalField;
import org.apache.pdfbox.text.PDFTextStripper;

/** What a run gave, read with PDFBox's own parser in strict mode. Pages count from 1. */
public final class Answer {
  public final Result result;
  public final byte[] bytes;
  private PDDocument document;

  public Answer(Result result, byte[] bytes) {
    this.result = result;
    this.bytes = bytes;
  }

  public PDDocument document() throws IOException {
    if (document == null) {
      document = new PDFParser(new RandomAccessReadBuffer(bytes)).parse(false);
    }
    return document;
  }

  public PDDocumentCatalog catalog() throws IOException {
    return document().getDocumentCatalog();
  }

  /**
   * Follows a path such as {@code AcroForm/Fields/0/T} from the catalog. Null where it ends early.
   */
  public COSBase at(String path) throws IOException {
    COSBase here = catalog().getCOSObject();
    for (String step : path.split("/", -1)) {
      here =
          switch (here) {
            case COSArray array -> array.getObject(Integer.parseInt(step));
            case COSDictionary dictionary -> dictionary.getDictionaryObject(step);
            case null, default -> null;
          };
    }
    return here;
  }

  public String textAt(String path) throws IOException {
    return switch (at(path)) {
      case COSString string -> string.getString();
      case COSName name -> name.getName();
      case COSInteger integer -> Long.toString(integer.longValue());
      case null, default -> null;
    };
  }

  public int sizeAt(String path) throws IOException {
    return ((COSArray) at(path)).size();
  }

  public List<String> warnings() {
    return result.warnings().stream().map(Warning::code).toList();
  }

  public List<String> pages() throws IOException {
    List<String> texts = new ArrayList<>();
    PDFTextStripper stripper = new PDFTextStripper();
    stripper.setSortByPosition(true);
    for (int page = 1; page <= document().getNumberOfPages(); page++) {
      stripper.setStartPage(page);
      stripper.setEndPage(page);
      texts.add(stripper.getText(document()).replaceAll("\\s", ""));
    }
    return texts;
  }

  /** Such as {@code " Title>3"}: indented by level, with the page that it leads to. */
  public List<String> bookmarks() throws IOException {
    List<String> lines = new ArrayList<>();
    if (catalog().getDocumentOutline() != null) {
      addBookmarks(catalog().getDocumentOutline(), "", lines);
    }
    return lines;
  }

  /** Such as {@code "1>3"}; 0 stands for nowhere. */
  public List<String> links() throws IOException {
    List<String> links = new ArrayList<>();
    for (int page = 0; page < document().getNumberOfPages(); page++) {
      for (PDAnnotation annotation : document().getPage(page).getAnnotations()) {
        if (annotation instanceof PDAnnotationLink link) {
          links.add(
              (page + 1)
                  + ">"
                  + pageOf(
                      link.getAction() instanceof PDActionGoTo go
                          ? go.getDestination()
                          : link.getDestination()));
        }
      }
    }
    return links;
  }

  /** Such as {@code "name=value"}. */
  public List<String> fields() throws IOException {
    List<String> fields = new ArrayList<>();
    if (catalog().getAcroForm(null) != null) {
      for (PDField field : catalog().getAcroForm(null).getFieldTree()) {
        if (field instanceof PDTerminalField) {
          fields.add(field.getFullyQualifiedName() + "=" + field.getValueAsString());
        }
      }
    }
    return fields;
  }

  /** The raw file and every stream in it, decoded, object streams included. */
  public String everything() throws IOException {
    StringBuilder all = new StringBuilder(new String(bytes, ISO_8859_1));
    for (COSObjectKey key : List.copyOf(document().getDocument().getXrefTable().keySet())) {
      if (document().getDocument().getObjectFromPool(key).getObject() instanceof COSStream stream) {
        try (InputStream in = stream.createInputStream()) {
          all.append(new String(in.readAllBytes(), ISO_8859_1));
        }
      }
    }
    return all.toString();
  }

  /** The PDFs of a zip by name, as the JDK reads them. */
  public Map<String, Answer> parts() throws IOException {
    Map<String, Answer> parts = new LinkedHashMap<>();
    try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(bytes))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        parts.put(entry.getName(), new Answer(result, zip.readAllBytes()));
      }
    }
    return parts;
  }

  public JsonObject json() {
    return Json.parse(new String(bytes, UTF_8)).asObject();
  }

  private void addBookmarks(PDOutlineNode parent, String indent, List<String> lines)
      throws IOException {
    for (PDOutlineItem item : parent.children()) {
      lines.add(
          indent
              + item.getTitle()
              + ">"
              + pageOf(
                  item.getAction() instanceof PDActionGoTo go
                      ? go.getDestination()
                      : item.getDestination()));
      addBookmarks(item, indent + "  ", lines);
    }
  }

  private int pageOf(PDDestination destination) throws IOException {
    PDPageDestination place =
        destination instanceof PDNamedDestination named
            ? catalog().findNamedDestinationPage(named)
            : (PDPageDestination) destination;
    return place == null || place.getPage() == null
        ? 0
        : document().getPages().indexOf(place.getPage()) + 1;
  }
}
