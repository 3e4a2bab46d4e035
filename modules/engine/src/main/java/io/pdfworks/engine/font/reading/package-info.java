/** Reads a PDF's fonts as viewers do: where each code ends, what it says and how wide it is. */
@NullMarked
package io.pdfworks.engine.font.reading;

import org.jspecify.annotations.NullMarked;
