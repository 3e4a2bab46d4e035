/** Finds the headings, paragraphs, lists, tables and pictures of a PDF, for every conversion. */
@NullMarked
package io.pdfworks.engine.analysis;

import org.jspecify.annotations.NullMarked;
