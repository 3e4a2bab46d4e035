package io.pdfworks.engine;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Locale;

/** What a file is, judged by its first bytes and never by its name. */
public enum FileType {
  PDF("application/pdf", "a PDF"),
  PNG("image/png", "a PNG image"),
  JPEG("image/jpeg", "a JPEG image"),
  GIF("image/gif", "a GIF image"),
  TIFF("image/tiff", "a TIFF image"),
  WEBP("image/webp", "a WebP image"),
  HEIC("image/heic", "a HEIC image"),
  ZIP("application/zip", "a zip archive or an Office document"),
  LEGACY_OFFICE("application/x-ole-storage", "an Office document"),
  RTF("application/rtf", "an RTF document"),
  HTML("text/html", "a web page"),
  UNKNOWN("application/octet-stream", "of an unknown kind");

  /** How much of a file's start {@link #of} wants to see. */
  public static final int HEAD_BYTES = 1024;

  private final String mediaType;
  private final String description;

  FileType(String mediaType, String description) {
    this.mediaType = mediaType;
    this.description = description;
  }

  public static FileType of(byte[] head) {
    String start = new String(head, 0, Math.min(head.length, HEAD_BYTES), ISO_8859_1);
    for (FileType type : values()) {
      if (type.opens(start)) {
        return type;
      }
    }
    if (start.contains("%PDF-")) {
      return PDF;
    }
    String lower = start.toLowerCase(Locale.ROOT);
    return lower.contains("<!doctype html") || lower.contains("<html") ? HTML : UNKNOWN;
  }

  public String mediaType() {
    return mediaType;
  }

  public boolean isReadablePicture() {
    return this == PNG || this == JPEG || this == TIFF || this == WEBP;
  }

  /** Whether a PDF further on would be the file itself behind junk, not something it contains. */
  public boolean mayHidePdf() {
    return this == PDF || this == HTML || this == UNKNOWN;
  }

  /** Completes a sentence that starts with the file's name. */
  public String whyNotPdf() {
    return switch (this) {
      case HTML ->
          "is a web page, not a PDF. The download may have saved a sign-in or error page: download it again.";
      case UNKNOWN, PDF -> "is not a PDF. Choose a PDF file.";
      default -> "is " + description + ", not a PDF. Export it as a PDF first.";
    };
  }

  private boolean opens(String start) {
    return switch (this) {
      case PNG -> start.startsWith("\u0089PNG");
      case JPEG -> start.startsWith("\u00ff\u00d8\u00ff");
      case GIF -> start.startsWith("GIF8");
      case TIFF -> start.startsWith("II*\0") || start.startsWith("MM\0*");
      case WEBP -> start.startsWith("RIFF") && start.startsWith("WEBP", 8);
      case HEIC -> start.startsWith("ftyphei", 4) || start.startsWith("ftypmif1", 4);
      case ZIP -> start.startsWith("PK\3\4");
      case LEGACY_OFFICE -> start.startsWith("\u00d0\u00cf\u0011\u00e0");
      case RTF -> start.startsWith("{\\rtf");
      case PDF, HTML, UNKNOWN -> false;
    };
  }
}
