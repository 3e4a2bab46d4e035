/** Changes the text and images that a page already has. */
@NullMarked
package io.pdfworks.engine.edit.content;

import org.jspecify.annotations.NullMarked;
