/** A PowerPoint file with a shape for each thing on a page. */
@NullMarked
package io.pdfworks.converters.writing.slides;

import org.jspecify.annotations.NullMarked;
