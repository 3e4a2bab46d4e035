package io.pdfworks.engine;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Locale;
import java.util.stream.Stream;

/** What a file is, judged by its first bytes and never by its name. */
public enum FileType {
  PDF("application/pdf", "a PDF"),
  PNG("image/png", "a PNG image"),
  JPEG("image/jpeg", "a JPEG image"),
  GIF("image/gif", "a GIF image"),
  TIFF("image/tiff", "a TIFF image"),
  WEBP("image/webp", "a WebP image"),
  BMP("image/bmp", "a BMP image"),
  AVIF("image/avif", "an AVIF image"),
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
    return mediaType.startsWith("image/") && this != HEIC && this != AVIF;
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

  /** Completes a sentence that starts with the file's name. */
  public String whyNotPicture() {
    return switch (this) {
      case HEIC ->
          "is a HEIC image, which cannot be read here. Export it as a JPEG from your photo app. An iPhone takes JPEGs if you choose Settings, Camera, Formats, Most Compatible.";
      case AVIF ->
          "is an AVIF image, which cannot be read here. Open it in a picture editor and save it as a JPEG or a PNG.";
      case PDF -> "is a PDF already. Use merge to join PDFs and pictures.";
      default ->
          "is not a picture that can be read here. Choose a JPEG, PNG, TIFF, WebP, GIF or BMP file.";
    };
  }

  private boolean opens(String start) {
    return switch (this) {
      case PNG -> start.startsWith("\u0089PNG");
      case JPEG -> start.startsWith("\u00ff\u00d8\u00ff");
      case GIF -> start.startsWith("GIF8");
      case TIFF -> Stream.of("II*\0", "MM\0*", "II+\0", "MM\0+").anyMatch(start::startsWith);
      case WEBP -> start.startsWith("RIFF") && start.startsWith("WEBP", 8);
      case BMP -> start.startsWith("BM") && start.startsWith("\0\0\0", 15);
      case AVIF -> hasBrand(start, "avif", "avis");
      case HEIC -> hasBrand(start, "heic", "heix", "heim", "heis", "hevc", "mif1", "msf1");
      case ZIP -> start.startsWith("PK\3\4");
      case LEGACY_OFFICE -> start.startsWith("\u00d0\u00cf\u0011\u00e0");
      case RTF -> start.startsWith("{\\rtf");
      case PDF, HTML, UNKNOWN -> false;
    };
  }

  /** Such a file opens with a box that lists the standards that it keeps to. */
  private static boolean hasBrand(String start, String... brands) {
    return start.startsWith("ftyp", 4)
        && Stream.of(brands)
            .anyMatch(start.substring(0, Math.min(start.length(), start.charAt(3)))::contains);
  }
}
