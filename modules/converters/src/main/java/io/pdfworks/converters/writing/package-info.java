/**
 * Writes Word and PowerPoint files from prose. No user's file is parsed here, so no sandbox is
 * needed.
 */
@NullMarked
package io.pdfworks.converters.writing;

import org.jspecify.annotations.NullMarked;
