/** The tools that fill forms, read them and make them. */
@NullMarked
package io.pdfworks.engine.tools.forms;

import org.jspecify.annotations.NullMarked;
