/**
 * Tells blank pages from others by their content, so that both hosts agree without drawing them.
 */
@NullMarked
package io.pdfworks.engine.blank;

import org.jspecify.annotations.NullMarked;
