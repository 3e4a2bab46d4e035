/** Fills, creates and reads interactive forms. */
@NullMarked
package io.pdfworks.engine.form;

import org.jspecify.annotations.NullMarked;
