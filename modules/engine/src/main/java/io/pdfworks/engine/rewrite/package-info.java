/** Changes what a page draws, operation by operation, and copies shared forms before it does. */
@NullMarked
package io.pdfworks.engine.rewrite;

import org.jspecify.annotations.NullMarked;
