/** Pixels in memory, in pure Java. Each format has a package below this one. */
@NullMarked
package io.pdfworks.engine.image;

import org.jspecify.annotations.NullMarked;
