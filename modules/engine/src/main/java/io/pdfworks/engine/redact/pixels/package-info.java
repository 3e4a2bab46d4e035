/** Erases areas of images in their own data, and checks that areas hold no detail. */
@NullMarked
package io.pdfworks.engine.redact.pixels;

import org.jspecify.annotations.NullMarked;
