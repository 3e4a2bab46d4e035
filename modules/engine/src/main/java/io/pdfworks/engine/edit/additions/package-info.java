/** Adds text, pictures, shapes and signatures to a page's content. */
@NullMarked
package io.pdfworks.engine.edit.additions;

import org.jspecify.annotations.NullMarked;
