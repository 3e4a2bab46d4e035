/** Decodes JBIG2 (ITU-T T.88) as PDF embeds it. Numbers in comments are that standard's clauses. */
@NullMarked
package io.pdfworks.engine.image.jbig2;

import org.jspecify.annotations.NullMarked;
