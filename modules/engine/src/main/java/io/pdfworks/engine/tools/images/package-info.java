/** Tools that turn pictures into pages, and back. */
@NullMarked
package io.pdfworks.engine.tools.images;

import org.jspecify.annotations.NullMarked;
