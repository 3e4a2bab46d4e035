/** The tool that lists what a file hides, and strips what is chosen. */
@NullMarked
package io.pdfworks.engine.tools.sanitize;

import org.jspecify.annotations.NullMarked;
