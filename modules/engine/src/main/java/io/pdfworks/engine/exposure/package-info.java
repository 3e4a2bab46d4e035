/** Finds what a file still holds although someone tried to hide it. */
@NullMarked
package io.pdfworks.engine.exposure;

import org.jspecify.annotations.NullMarked;
