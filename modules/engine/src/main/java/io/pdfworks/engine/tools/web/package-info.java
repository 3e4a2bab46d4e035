/** The tools that turn web pages into PDFs and back. */
@NullMarked
package io.pdfworks.engine.tools.web;

import org.jspecify.annotations.NullMarked;
