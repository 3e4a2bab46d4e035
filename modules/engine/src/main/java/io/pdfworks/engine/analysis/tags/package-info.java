/** Reads what a tagged file says of its own text. */
@NullMarked
package io.pdfworks.engine.analysis.tags;

import org.jspecify.annotations.NullMarked;
