/** Says what language a text is in. */
@NullMarked
package io.pdfworks.engine.language;

import org.jspecify.annotations.NullMarked;
