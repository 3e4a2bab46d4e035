/** What the server does for the engine: resources from the jar, and pages drawn by PDFBox. */
@NullMarked
package io.pdfworks.jobs.host;

import org.jspecify.annotations.NullMarked;
