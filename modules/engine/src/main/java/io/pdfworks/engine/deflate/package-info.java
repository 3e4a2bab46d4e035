/** A deflater that searches for the cheapest spelling of its input, for making files small. */
@NullMarked
package io.pdfworks.engine.deflate;

import org.jspecify.annotations.NullMarked;
