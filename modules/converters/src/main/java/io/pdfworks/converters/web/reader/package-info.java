/** Reads HTML as prose, without a browser. */
@NullMarked
package io.pdfworks.converters.web.reader;

import org.jspecify.annotations.NullMarked;
