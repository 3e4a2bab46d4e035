package io.pdfworks.engine.tables;

/**
 * A cell's place as the file's tags give it. Rows count from the table's start, on whichever page.
 *
 * @param table the same for all cells of one table
 */
public record TaggedCell(
    Object table, int row, int column, int rowSpan, int columnSpan, boolean isHeader) {}
