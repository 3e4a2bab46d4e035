package io.pdfworks.converters.office;

import java.util.Locale;

/** The part of LibreOffice that opens a file. */
enum Family {
  WRITER,
  CALC,
  IMPRESS;

  String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  String debianPackage() {
    return "libreoffice-" + id();
  }

  String pdfFilter() {
    return id() + "_pdf_Export";
  }
}
