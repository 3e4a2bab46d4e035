/**
 * Draws over or under pages without rewriting them. Lengths are points on the page as displayed.
 */
@NullMarked
package io.pdfworks.engine.stamp;

import org.jspecify.annotations.NullMarked;
