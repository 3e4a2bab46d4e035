/** Turns a scene's glyphs into text, in each order in which someone might read it. */
@NullMarked
package io.pdfworks.engine.scene.reading;

import org.jspecify.annotations.NullMarked;
