/** WebP files: RFC 9649, and RFC 6386 for the lossy kind. */
@NullMarked
package io.pdfworks.engine.image.webp;

import org.jspecify.annotations.NullMarked;
