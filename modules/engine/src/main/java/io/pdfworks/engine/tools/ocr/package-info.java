/** The tool that makes scans searchable. */
@NullMarked
package io.pdfworks.engine.tools.ocr;

import org.jspecify.annotations.NullMarked;
