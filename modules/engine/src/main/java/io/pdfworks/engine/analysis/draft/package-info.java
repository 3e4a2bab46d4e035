/** What is kept of each page, without its glyphs, until the whole document has been seen. */
@NullMarked
package io.pdfworks.engine.analysis.draft;

import org.jspecify.annotations.NullMarked;
