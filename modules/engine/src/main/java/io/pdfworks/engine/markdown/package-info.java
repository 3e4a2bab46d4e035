/** Markdown as a list of blocks: written from prose, or read from a file. */
@NullMarked
package io.pdfworks.engine.markdown;

import org.jspecify.annotations.NullMarked;
