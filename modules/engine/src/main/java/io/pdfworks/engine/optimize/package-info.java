/** Makes a file smaller. {@link io.pdfworks.engine.optimize.Compression} lists the steps. */
@NullMarked
package io.pdfworks.engine.optimize;

import org.jspecify.annotations.NullMarked;
