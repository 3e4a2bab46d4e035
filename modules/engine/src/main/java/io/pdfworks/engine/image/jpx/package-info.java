/** Decodes JPEG 2000 as ITU-T T.800 defines it. Comments cite its annexes. */
@NullMarked
package io.pdfworks.engine.image.jpx;

import org.jspecify.annotations.NullMarked;
