/** Lays prose out as a workbook, and reads the numbers and dates in its cells. */
@NullMarked
package io.pdfworks.engine.sheets;

import org.jspecify.annotations.NullMarked;
