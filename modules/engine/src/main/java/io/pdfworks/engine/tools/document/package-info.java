/** Tools for what a file holds besides its pages. */
@NullMarked
package io.pdfworks.engine.tools.document;

import org.jspecify.annotations.NullMarked;
