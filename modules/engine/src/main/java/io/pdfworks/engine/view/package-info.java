/** Measures the text and the marks of a page as its reader holds it, from the top left corner. */
@NullMarked
package io.pdfworks.engine.view;

import org.jspecify.annotations.NullMarked;
