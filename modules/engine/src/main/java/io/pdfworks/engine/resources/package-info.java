/** Finds what the content of a whole file uses of its resources, and drops the rest. */
@NullMarked
package io.pdfworks.engine.resources;

import org.jspecify.annotations.NullMarked;
