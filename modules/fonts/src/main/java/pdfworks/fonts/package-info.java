/**
 * Runs during the build: fetches the fonts, and writes the tables that the engine sets text by. It
 * is outside {@code io.pdfworks}, whose packages are the modules of the server.
 */
@NullMarked
package pdfworks.fonts;

import org.jspecify.annotations.NullMarked;
