package io.pdfworks.engine.prose;

import java.util.List;

/**
 * A whole document.
 *
 * @param title empty where it has none
 * @param language a BCP 47 tag where the file states one, else empty
 * @param areFoliosApart whether each stands by itself, as slides and sheets do and pages do not
 */
public record Prose(String title, String language, List<Folio> folios, boolean areFoliosApart) {
  public Prose(String title, String language, List<Folio> folios) {
    this(title, language, folios, false);
  }

  public Prose with(List<Folio> others) {
    return new Prose(title, language, others, areFoliosApart);
  }
}
