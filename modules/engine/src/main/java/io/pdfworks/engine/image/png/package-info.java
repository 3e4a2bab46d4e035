/** PNG files, read and written. */
@NullMarked
package io.pdfworks.engine.image.png;

import org.jspecify.annotations.NullMarked;
