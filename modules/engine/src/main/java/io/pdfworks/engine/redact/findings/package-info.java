/** What redaction removes and finds, in counts and places. Nothing here holds a file's text. */
@NullMarked
package io.pdfworks.engine.redact.findings;

import org.jspecify.annotations.NullMarked;
