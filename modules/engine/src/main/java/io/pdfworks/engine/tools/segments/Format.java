package io.pdfworks.engine.tools.segments;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.FileType;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.read.InputFile;
import java.util.Locale;

/** What a file is read as. Its content decides, and only among kinds of text its name. */
enum Format {
  PDF,
  OFFICE,
  HTML,
  MARKDOWN,
  TEXT;

  static final String CHOICE = "Choose a PDF, docx, pptx, xlsx, HTML, Markdown or text file.";

  private static final int HEAD_BYTES = 16;

  static Format of(InputFile file) {
    file.requireContent();
    String name = file.source().name();
    String extension = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    Format named =
        switch (extension) {
          case "pdf" -> PDF;
          case "docx", "pptx", "xlsx" -> OFFICE;
          case "html", "htm", "xhtml" -> HTML;
          case "md", "markdown", "mdown", "mkd", "mdx" -> MARKDOWN;
          default -> TEXT;
        };
    boolean saysText = named == MARKDOWN || named == HTML || extension.equals("txt");
    FileType type = file.type();
    return switch (type) {
      case PDF -> saysText && !startsAsPdf(file) ? named : PDF;
      case ZIP, LEGACY_OFFICE -> OFFICE;
      case HTML -> saysText || named == PDF ? named : HTML;
      case UNKNOWN -> named;
      case RTF ->
          throw file.refusal(
              ToolException.Code.UNSUPPORTED_FILE_TYPE,
              "is an RTF document. Save it as docx, or use office-to-pdf first.");
      default ->
          throw file.refusal(
              ToolException.Code.UNSUPPORTED_FILE_TYPE,
              "is a picture. Use ocr first, which makes it a PDF with text.");
    };
  }

  /** A text may well speak of {@code %PDF-}. */
  private static boolean startsAsPdf(InputFile file) {
    byte[] head = new byte[(int) Math.min(HEAD_BYTES, file.length())];
    file.read(0, head, 0, head.length);
    return new String(head, ISO_8859_1).trim().startsWith("%PDF-");
  }
}
