/**
 * Finds the places on a flat page that are meant to be filled in. All lengths are points on the
 * page as it is displayed.
 */
@NullMarked
package io.pdfworks.engine.form.propose;

import org.jspecify.annotations.NullMarked;
