/** The account of a redaction, for programs and for people. */
@NullMarked
package io.pdfworks.engine.redact.report;

import org.jspecify.annotations.NullMarked;
