/**
 * Puts pages somewhere else: on paper of another size, or several on a sheet. A {@code Move} says
 * where one page goes, and {@code Moves} makes everything that has a position on it follow.
 */
@NullMarked
package io.pdfworks.engine.layout;

import org.jspecify.annotations.NullMarked;
