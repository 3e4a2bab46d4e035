/** Turns the tables of a PDF into a workbook. */
@NullMarked
package io.pdfworks.engine.tools.tables;

import org.jspecify.annotations.NullMarked;
