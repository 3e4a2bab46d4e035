/** Changes what a scene draws by changing the content behind it. */
@NullMarked
package io.pdfworks.engine.redact.rewrite;

import org.jspecify.annotations.NullMarked;
