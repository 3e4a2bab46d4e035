package io.pdfworks.engine.analysis.draft;

import io.pdfworks.engine.prose.Paragraph.Role;
import org.jspecify.annotations.Nullable;

/**
 * What a tagged file says of a paragraph.
 *
 * @param element the same for all parts of one paragraph
 * @param item the same for all paragraphs of one list item, or null outside lists
 */
public record Tag(Role role, int level, Object element, @Nullable Object item) {}
