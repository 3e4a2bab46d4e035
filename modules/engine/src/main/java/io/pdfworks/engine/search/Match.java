package io.pdfworks.engine.search;

/** The chars from {@code start} up to {@code end} of the text that was searched. */
public record Match(int start, int end, Needle needle) {}
