/** Reads an annotation's dictionary, and draws its appearance from that alone. */
@NullMarked
package io.pdfworks.engine.edit.annotations.look;

import org.jspecify.annotations.NullMarked;
