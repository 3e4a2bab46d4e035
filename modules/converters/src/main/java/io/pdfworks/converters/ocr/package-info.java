/** Tesseract in a sandbox, and what is done to a scan before it is read. */
@NullMarked
package io.pdfworks.converters.ocr;

import org.jspecify.annotations.NullMarked;
