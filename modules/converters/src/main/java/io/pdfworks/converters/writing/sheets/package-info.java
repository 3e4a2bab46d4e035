/** Writes Excel workbooks. */
@NullMarked
package io.pdfworks.converters.writing.sheets;

import org.jspecify.annotations.NullMarked;
