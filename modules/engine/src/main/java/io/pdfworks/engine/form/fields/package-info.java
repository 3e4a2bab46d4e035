/** Reads a form as viewers do: its fields, their values and their widgets. */
@NullMarked
package io.pdfworks.engine.form.fields;

import org.jspecify.annotations.NullMarked;
