/** Typed edits, and the copy of a file that they are applied to. */
@NullMarked
package io.pdfworks.engine.edit;

import org.jspecify.annotations.NullMarked;
