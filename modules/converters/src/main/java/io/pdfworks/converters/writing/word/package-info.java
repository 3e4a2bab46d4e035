/** A Word file whose text flows, on styles that a person can go on with. */
@NullMarked
package io.pdfworks.converters.writing.word;

import org.jspecify.annotations.NullMarked;
