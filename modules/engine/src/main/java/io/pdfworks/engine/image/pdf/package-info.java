/** Images as a PDF holds them: filters, colour spaces and masks. */
@NullMarked
package io.pdfworks.engine.image.pdf;

import org.jspecify.annotations.NullMarked;
