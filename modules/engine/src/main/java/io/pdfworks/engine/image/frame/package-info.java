/** What the readers of picture files share: their input, and the frames that they give. */
@NullMarked
package io.pdfworks.engine.image.frame;

import org.jspecify.annotations.NullMarked;
