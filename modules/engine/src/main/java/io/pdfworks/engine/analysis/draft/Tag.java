package io.pdfworks.engine.analysis.draft;

import io.pdfworks.engine.prose.Paragraph;

/**
 * What a tagged file says of a paragraph.
 *
 * @param element the same for all parts of one paragraph, or of one list item
 */
public record Tag(Paragraph.Role role, int level, Object element) {}
