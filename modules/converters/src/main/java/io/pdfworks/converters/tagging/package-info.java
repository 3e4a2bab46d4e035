/** Asks the operator's model for the tags of segments. */
@NullMarked
package io.pdfworks.converters.tagging;

import org.jspecify.annotations.NullMarked;
