/**
 * A comparison for people: a summary, the list of changes, and the changed pages with their marks.
 */
@NullMarked
package io.pdfworks.engine.compare.report;

import org.jspecify.annotations.NullMarked;
