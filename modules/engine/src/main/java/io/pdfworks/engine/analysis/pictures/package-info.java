/** Finds the photographs and drawings of a page, and makes files of them as the page shows them. */
@NullMarked
package io.pdfworks.engine.analysis.pictures;

import org.jspecify.annotations.NullMarked;
