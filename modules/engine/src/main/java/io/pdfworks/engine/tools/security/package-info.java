/** The tools that set and remove passwords. */
@NullMarked
package io.pdfworks.engine.tools.security;

import org.jspecify.annotations.NullMarked;
