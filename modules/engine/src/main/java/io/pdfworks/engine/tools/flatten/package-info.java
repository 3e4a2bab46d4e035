/** The tool that turns fields and annotations into page content. */
@NullMarked
package io.pdfworks.engine.tools.flatten;

import org.jspecify.annotations.NullMarked;
