/** Turns characters of one script and direction into placed glyphs. */
@NullMarked
package io.pdfworks.engine.text.shaping;

import org.jspecify.annotations.NullMarked;
