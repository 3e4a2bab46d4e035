/**
 * Reads docx, pptx and xlsx as prose. POI unlocks a file and formats its numbers. The XML is read
 * here, since POI's object models refuse Strict files and do not show text boxes.
 */
@NullMarked
package io.pdfworks.converters.office.reader;

import org.jspecify.annotations.NullMarked;
