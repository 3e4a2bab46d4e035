/** Redaction, and the check of other people's. */
@NullMarked
package io.pdfworks.engine.tools.redaction;

import org.jspecify.annotations.NullMarked;
