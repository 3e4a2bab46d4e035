/** Sets a paragraph again with other words, moving as little of it as it can. */
@NullMarked
package io.pdfworks.engine.edit.retyping;

import org.jspecify.annotations.NullMarked;
