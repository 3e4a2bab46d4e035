/** Reads what pages draw: one tokenizer, and one walker that follows nested content. */
@NullMarked
package io.pdfworks.engine.content;

import org.jspecify.annotations.NullMarked;
