/**
 * Reads a font's metrics and applies its lookups. It trusts the font, so it is only for those that
 * ship with PDFWorks.
 */
@NullMarked
package io.pdfworks.engine.text.opentype;

import org.jspecify.annotations.NullMarked;
