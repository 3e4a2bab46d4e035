package io.pdfworks.engine.tables;

import io.pdfworks.engine.scene.layout.Line;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * @param row from 0, as is the column
 * @param lines in reading order. A word that is only a dot leader has its glyphs and no text.
 * @param fill as {@code 0xRRGGBB}, or null for none
 */
public record FoundCell(
    int row, int column, int rowSpan, int columnSpan, List<Line> lines, @Nullable Integer fill) {}
