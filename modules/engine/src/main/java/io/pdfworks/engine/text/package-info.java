/** Sets a line of text in any script, in fonts that it chooses and embeds. */
@NullMarked
package io.pdfworks.engine.text;

import org.jspecify.annotations.NullMarked;
