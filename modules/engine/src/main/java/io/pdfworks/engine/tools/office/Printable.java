package io.pdfworks.engine.tools.office;

import static io.pdfworks.engine.ToolException.Code.EMPTY_FILE;
import static io.pdfworks.engine.ToolException.Code.UNSUPPORTED_FILE_TYPE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.FileType;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.csv.Grid;
import io.pdfworks.engine.csv.Row;
import io.pdfworks.engine.csv.TextFile;
import io.pdfworks.engine.options.Paper;
import io.pdfworks.engine.read.InputFile;
import io.pdfworks.engine.run.Progress;
import java.util.List;
import java.util.Locale;

/**
 * Decides what the printer gets. CSV and text are read here and handed over as OpenDocument, so
 * that it guesses no encoding and takes no cell for a number or a formula.
 */
final class Printable {
  private static final List<String> TABLES = List.of("csv", "tsv", "tab", "xls");
  private static final List<String> PLAIN = List.of("txt", "text", "log", "csv", "tsv", "tab");
  private static final List<String> WEB = List.of("html", "htm", "xhtml", "md", "markdown");
  private static final List<String> NEVER_TEXT =
      List.of("docx", "xlsx", "pptx", "ppt", "odt", "ods", "odp", "pdf");

  /** Of flat OpenDocument, and of what Office 2003 saved as XML. */
  private static final List<String> XML_SIGNS =
      List.of("<office:document", "<?mso-application", "<Workbook");

  private static final int HEAD_BYTES = 4096;
  private static final String CHOICE =
      "Choose a Word, Excel, PowerPoint, OpenDocument, RTF, CSV or text file.";

  private Printable() {}

  static Source of(InputFile file, Paper paper, Progress progress) {
    file.requireContent();
    String name = file.source().name();
    String extension = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    String head = headOf(file);
    FileType type = file.type();
    boolean saysPlain = PLAIN.contains(extension);
    if (type == FileType.ZIP || type == FileType.LEGACY_OFFICE || type == FileType.RTF) {
      return file.source();
    }
    if (type == FileType.PDF && (head.startsWith("%PDF-") || !saysPlain)) {
      throw file.refusal(
          UNSUPPORTED_FILE_TYPE, "is a PDF already. To edit it in Word, use pdf-to-word.");
    }
    if (type.mediaType().startsWith("image/")) {
      throw file.refusal(UNSUPPORTED_FILE_TYPE, "is a picture. Use images-to-pdf.");
    }
    if (!saysPlain && XML_SIGNS.stream().anyMatch(head::contains) && type != FileType.HTML) {
      return file.source();
    }
    boolean isMarkup = type == FileType.HTML || head.trim().startsWith("<table");
    if (WEB.contains(extension) || (isMarkup && !saysPlain)) {
      throw file.refusal(UNSUPPORTED_FILE_TYPE, "is a web page or Markdown. Use html-to-pdf.");
    }
    if (NEVER_TEXT.contains(extension)) {
      throw file.refusal(
          UNSUPPORTED_FILE_TYPE,
          "is not what its name says. Save or download it again. If it is plain text, end its name in .txt.");
    }
    return Source.of(name, fromText(file, TABLES.contains(extension), paper, progress));
  }

  private static byte[] fromText(InputFile file, boolean isTable, Paper paper, Progress progress) {
    String text = TextFile.read(file, "CSV and text");
    if (TextFile.isBinary(text)) {
      throw file.refusal(UNSUPPORTED_FILE_TYPE, "is of an unknown kind. " + CHOICE);
    }
    List<Row> rows = isTable ? Grid.read(text, file, progress) : List.of();
    if (isTable ? rows.isEmpty() : text.isBlank()) {
      throw file.refusal(EMPTY_FILE, "has no text in it. Save or download it again.");
    }
    return isTable ? PlainTable.of(rows, paper, file) : PlainText.of(text, paper);
  }

  private static String headOf(InputFile file) {
    byte[] head = new byte[(int) Math.min(HEAD_BYTES, file.length())];
    file.read(0, head, 0, head.length);
    return new String(head, ISO_8859_1);
  }
}
