/** The differences between two sequences of numbers, at a cost that is bounded by their length. */
@NullMarked
package io.pdfworks.engine.compare.diff;

import org.jspecify.annotations.NullMarked;
