/** Finds terms, patterns and presets in text, however it was typeset. */
@NullMarked
package io.pdfworks.engine.search;

import org.jspecify.annotations.NullMarked;
