package io.pdfworks.engine.tables;

import io.pdfworks.engine.geometry.Bounds;
import java.util.List;

/**
 * @param bounds in user space
 * @param columnWidths in points, from left to right
 * @param cells row by row. They cover every place of the grid once, so an empty place has a cell.
 * @param isRuled whether lines are drawn between its columns
 */
public record FoundTable(
    Bounds bounds,
    int rows,
    List<Double> columnWidths,
    int headerRows,
    List<FoundCell> cells,
    boolean isRuled) {}
