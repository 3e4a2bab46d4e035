/** Tools that make a PDF into a Word or PowerPoint file. */
@NullMarked
package io.pdfworks.engine.tools.export;

import org.jspecify.annotations.NullMarked;
