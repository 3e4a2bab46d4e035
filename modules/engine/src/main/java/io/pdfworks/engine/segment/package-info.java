/** Cuts Markdown into segments of a given size, and tags them by keyword. */
@NullMarked
package io.pdfworks.engine.segment;

import org.jspecify.annotations.NullMarked;
