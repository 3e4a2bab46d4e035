/**
 * Redaction: the order of its steps, from the file as it came to a result that has been verified.
 */
@NullMarked
package io.pdfworks.engine.redact;

import org.jspecify.annotations.NullMarked;
