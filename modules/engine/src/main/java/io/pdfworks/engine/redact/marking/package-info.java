/** Decides what of a scene is to go, and where the boxes are to lie. It changes nothing. */
@NullMarked
package io.pdfworks.engine.redact.marking;

import org.jspecify.annotations.NullMarked;
