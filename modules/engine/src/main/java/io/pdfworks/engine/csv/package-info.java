/** Reads tables as spreadsheets and people save them, and writes ones that are safe to open. */
@NullMarked
package io.pdfworks.engine.csv;

import org.jspecify.annotations.NullMarked;
