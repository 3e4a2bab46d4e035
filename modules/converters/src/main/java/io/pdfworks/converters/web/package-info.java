/** Prints web pages and Markdown with Chromium, and reads HTML into prose. */
@NullMarked
package io.pdfworks.converters.web;

import org.jspecify.annotations.NullMarked;
