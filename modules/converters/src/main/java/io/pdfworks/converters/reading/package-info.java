/** Reads Word, PowerPoint and Excel files as prose, and carries prose out of a sandbox. */
@NullMarked
package io.pdfworks.converters.reading;

import org.jspecify.annotations.NullMarked;
