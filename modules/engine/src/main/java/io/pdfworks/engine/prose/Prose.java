package io.pdfworks.engine.prose;

import java.util.List;

/**
 * A whole document.
 *
 * @param title empty where it has none
 * @param language a BCP 47 tag where the file states one, else empty
 */
public record Prose(String title, String language, List<Folio> folios) {}
