/** Turns fields and annotations into page content. */
@NullMarked
package io.pdfworks.engine.flatten;

import org.jspecify.annotations.NullMarked;
