package io.pdfworks.engine.prose;

/** One of the things that follow each other down a page. */
public sealed interface Element permits Paragraph, Table, Picture {
  Box box();
}
