/** Takes what lies in an area out of a path, and leaves the rest as it was drawn. */
@NullMarked
package io.pdfworks.engine.redact.ink;

import org.jspecify.annotations.NullMarked;
