/** Tools that draw on pages. */
@NullMarked
package io.pdfworks.engine.tools.stamps;

import org.jspecify.annotations.NullMarked;
