/** TIFF files, and EXIF, which is laid out as one. */
@NullMarked
package io.pdfworks.engine.image.tiff;

import org.jspecify.annotations.NullMarked;
