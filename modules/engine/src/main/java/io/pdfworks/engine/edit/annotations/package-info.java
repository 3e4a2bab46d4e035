/** Adds, changes, lists and deletes annotations. */
@NullMarked
package io.pdfworks.engine.edit.annotations;

import org.jspecify.annotations.NullMarked;
