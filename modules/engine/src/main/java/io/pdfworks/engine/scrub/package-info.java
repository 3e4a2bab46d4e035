/**
 * Takes text out of everything in a file that is no page content, and drops the data that a file
 * hides.
 */
@NullMarked
package io.pdfworks.engine.scrub;

import org.jspecify.annotations.NullMarked;
