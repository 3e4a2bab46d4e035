/** Opens a picture's file as a document with a page for each frame. */
@NullMarked
package io.pdfworks.engine.image.picture;

import org.jspecify.annotations.NullMarked;
