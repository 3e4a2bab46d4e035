/** The tools that read what a file says, and change nothing. */
@NullMarked
package io.pdfworks.engine.tools.reading;

import org.jspecify.annotations.NullMarked;
