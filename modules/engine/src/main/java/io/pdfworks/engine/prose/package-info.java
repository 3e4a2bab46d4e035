/**
 * A document as a writer thinks of it: headings, paragraphs, lists, tables and pictures. Every
 * conversion to Word, Excel, PowerPoint, HTML and Markdown starts from this.
 */
@NullMarked
package io.pdfworks.engine.prose;

import org.jspecify.annotations.NullMarked;
