/** Draws the appearances of widgets. */
@NullMarked
package io.pdfworks.engine.form.look;

import org.jspecify.annotations.NullMarked;
