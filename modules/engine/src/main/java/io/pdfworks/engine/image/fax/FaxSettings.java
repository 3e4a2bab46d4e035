package io.pdfworks.engine.image.fax;

/**
 * The parameters of PDF's CCITTFaxDecode.
 *
 * @param k negative for Group 4, 0 for one-dimensional Group 3, positive for two-dimensional
 * @param rows 0 for as many as there are
 */
public record FaxSettings(int k, int columns, int rows, boolean byteAligned, boolean blackIsOne) {}
