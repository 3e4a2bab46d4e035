/** Areas and paths in the plane. */
@NullMarked
package io.pdfworks.engine.geometry;

import org.jspecify.annotations.NullMarked;
