/** Reads a page's text as paragraphs that can be set again: their pieces, margins and alignment. */
@NullMarked
package io.pdfworks.engine.edit.paragraphs;

import org.jspecify.annotations.NullMarked;
