/**
 * Finds what changed between two versions of a document, however its text has moved over the pages.
 */
@NullMarked
package io.pdfworks.engine.compare;

import org.jspecify.annotations.NullMarked;
