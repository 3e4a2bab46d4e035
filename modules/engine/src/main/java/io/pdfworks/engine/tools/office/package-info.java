/** Office files, CSV and text as PDF. */
@NullMarked
package io.pdfworks.engine.tools.office;

import org.jspecify.annotations.NullMarked;
