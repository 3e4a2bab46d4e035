/** Tools that make a file smaller. */
@NullMarked
package io.pdfworks.engine.tools.optimize;

import org.jspecify.annotations.NullMarked;
