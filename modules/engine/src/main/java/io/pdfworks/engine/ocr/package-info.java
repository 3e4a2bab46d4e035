/** Chooses the pages to recognize, gets their pixels, and lays what was read over them. */
@NullMarked
package io.pdfworks.engine.ocr;

import org.jspecify.annotations.NullMarked;
