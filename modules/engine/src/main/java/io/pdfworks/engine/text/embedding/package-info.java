/**
 * Writes shaped text as PDF fonts from which any reader can copy the characters that were typed.
 */
@NullMarked
package io.pdfworks.engine.text.embedding;

import org.jspecify.annotations.NullMarked;
