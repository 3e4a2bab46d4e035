/**
 * Reads a file page by page, with what has been filled in and written on it, for tools that want
 * its words.
 */
@NullMarked
package io.pdfworks.engine.transcript;

import org.jspecify.annotations.NullMarked;
