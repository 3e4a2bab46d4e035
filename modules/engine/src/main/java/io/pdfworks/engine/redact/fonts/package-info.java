/** Takes out of fonts the letters that no text shows any more, and checks that they are gone. */
@NullMarked
package io.pdfworks.engine.redact.fonts;

import org.jspecify.annotations.NullMarked;
