/** Turns a document into Markdown, whole or in segments. */
@NullMarked
package io.pdfworks.engine.tools.segments;

import org.jspecify.annotations.NullMarked;
