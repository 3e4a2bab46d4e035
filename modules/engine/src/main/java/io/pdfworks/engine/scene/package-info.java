/** Everything that a page draws: where each glyph, image and path lies, and which bytes draw it. */
@NullMarked
package io.pdfworks.engine.scene;

import org.jspecify.annotations.NullMarked;
