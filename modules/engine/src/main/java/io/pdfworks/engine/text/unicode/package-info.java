/** Unicode's properties and algorithms, from tables that are the same on both hosts. */
@NullMarked
package io.pdfworks.engine.text.unicode;

import org.jspecify.annotations.NullMarked;
