/** Tools that have the host draw pages. */
@NullMarked
package io.pdfworks.engine.tools.render;

import org.jspecify.annotations.NullMarked;
