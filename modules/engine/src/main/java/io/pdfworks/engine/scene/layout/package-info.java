/** Finds the words, lines and paragraphs of a scene, and the order in which people read them. */
@NullMarked
package io.pdfworks.engine.scene.layout;

import org.jspecify.annotations.NullMarked;
