package io.pdfworks.converters.office;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.converters.sandbox.Archives;
import io.pdfworks.engine.FileType;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/** Judges a file by its content. Those that are XML, zipped or not, are looked through here. */
final class Examination {
  private static final String XLINK = "http://www.w3.org/1999/xlink";
  private static final String OPEN_DOCUMENT = "application/vnd\\.oasis\\.opendocument\\.";
  private static final int LONGEST_MEDIA_TYPE = 200;

  private static final Map<Format, Pattern> MEDIA_TYPES =
      Map.of(
          Format.DOCX, Pattern.compile(".*(wordprocessingml|ms-word)\\.[\\w.]+\\.main\\+xml"),
          Format.XLSX, Pattern.compile(".*(spreadsheetml|ms-excel)\\.[\\w.]+\\.main\\+xml"),
          Format.XLSB, Pattern.compile(".*ms-excel\\.sheet\\.binary\\.macroEnabled\\.main"),
          Format.PPTX, Pattern.compile(".*(presentationml|ms-powerpoint)\\.[\\w.]+\\.main\\+xml"),
          Format.ODT, Pattern.compile(OPEN_DOCUMENT + "text(-template)?"),
          Format.ODS, Pattern.compile(OPEN_DOCUMENT + "spreadsheet(-template)?"),
          Format.ODP, Pattern.compile(OPEN_DOCUMENT + "presentation(-template)?"));
  private static final Map<Format, Format> FLAT =
      Map.of(Format.ODT, Format.FODT, Format.ODS, Format.FODS, Format.ODP, Format.FODP);

  private static final Pattern SCANNED =
      Pattern.compile("\\[Content_Types].xml|.*\\.rels|META-INF/manifest.xml|(content|styles).xml");
  private static final Pattern MACRO =
      Pattern.compile(".*vbaProject\\.bin|Scripts/.+|Basic/.+(?<!script-l[bc]\\.xml)");
  private static final Pattern OUTSIDE = Pattern.compile("(\\.\\./|/|[a-zA-Z][\\w+.-]*:).+");

  private final List<String> links = new ArrayList<>();
  private @Nullable Format format;
  private boolean isLocked;
  private boolean hasMacros;

  private Examination() {}

  static Findings of(Upload file) throws IOException {
    FileType type;
    try (InputStream in = Files.newInputStream(file.path())) {
      type = FileType.of(in.readNBytes(FileType.HEAD_BYTES));
    }
    return switch (type) {
      case LEGACY_OFFICE -> CompoundFile.examine(file);
      case RTF -> new Findings(Format.RTF, Findings.Lock.NONE, false, List.of());
      case ZIP -> ofZip(file);
      default -> new Examination().ofXml(file);
    };
  }

  static Findings ofZip(Upload file) {
    Examination found = new Examination();
    Archives.read(file.path(), file.name(), (entry, in) -> found.visit(entry.getName(), in));
    return found.result(
        file,
        "a zip that holds no Word, Excel, PowerPoint or OpenDocument file. Unzip it and send the files one by one. For a web page with its pictures, use html-to-pdf. From Pages, Numbers or Keynote, export an Office file.");
  }

  private Findings ofXml(Upload file) throws IOException {
    try (InputStream in = Files.newInputStream(file.path())) {
      scan(in);
    }
    format = format == null ? null : FLAT.getOrDefault(format, format);
    return result(file, "not an Office or OpenDocument file. Save it as docx, xlsx or pptx.");
  }

  private Findings result(Upload file, String otherwise) {
    if (format == null) {
      throw file.unsupported(otherwise);
    }
    return new Findings(
        format, isLocked ? Findings.Lock.CLOSED : Findings.Lock.NONE, hasMacros, links);
  }

  private void visit(String name, InputStream content) throws IOException {
    hasMacros |= MACRO.matcher(name).matches();
    if (name.equals("mimetype")) {
      byte[] type = content.readNBytes(LONGEST_MEDIA_TYPE);
      recognize(new String(type, ISO_8859_1).strip());
    } else if (SCANNED.matcher(name).matches()) {
      scan(content);
    }
  }

  private void scan(InputStream xml) {
    try {
      XMLStreamReader reader = Xml.readerOf(CloseShieldInputStream.wrap(xml));
      while (reader.hasNext()) {
        if (reader.next() == XMLStreamReader.START_ELEMENT) {
          note(reader);
        }
      }
    } catch (XMLStreamException _) {
      // A locked part is no XML, and whether a damaged one matters is for its reader to say.
    }
  }

  private void note(XMLStreamReader element) {
    switch (element.getLocalName()) {
      case "Override", "Default" -> recognize(attribute(element, "ContentType"));
      case "document" -> recognize(attribute(element, "mimetype"));
      case "wordDocument" -> format = Format.WORD_XML;
      case "Workbook" -> format = Format.EXCEL_XML;
      case "encryption-data" -> isLocked = true;
      case "source-code" -> hasMacros = true;
      case "Relationship" -> {
        if (attribute(element, "TargetMode").equals("External")
            && !attribute(element, "Type").matches(".*/(hyperlink|attachedTemplate)")) {
          links.add(attribute(element, "Target"));
        }
      }
      case "image",
          "fill-image",
          "background-image",
          "object",
          "object-ole",
          "floating-frame",
          "plugin",
          "section-source",
          "table-source",
          "cell-range-source" -> {
        String address = element.getAttributeValue(XLINK, "href");
        if (address != null && OUTSIDE.matcher(address).matches()) {
          links.add(address);
        }
      }
      default -> {}
    }
  }

  private void recognize(String mediaType) {
    MEDIA_TYPES.forEach((candidate, pattern) -> {
      // A file of another kind may list it as the default for its binary parts.
      boolean yields = candidate == Format.XLSB && format != null;
      if (!yields && pattern.matcher(mediaType).matches()) {
        format = candidate;
      }
    });
  }

  private static String attribute(XMLStreamReader element, String name) {
    return Objects.requireNonNullElse(element.getAttributeValue(null, name), "");
  }
}
