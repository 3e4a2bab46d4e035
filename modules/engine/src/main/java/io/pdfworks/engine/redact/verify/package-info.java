/** Reads a redacted file back from its bytes, and refuses it if anything is left. */
@NullMarked
package io.pdfworks.engine.redact.verify;

import org.jspecify.annotations.NullMarked;
