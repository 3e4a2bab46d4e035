/** Writes prose as one web page that needs no other file. */
@NullMarked
package io.pdfworks.engine.html;

import org.jspecify.annotations.NullMarked;
