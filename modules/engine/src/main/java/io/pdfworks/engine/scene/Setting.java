package io.pdfworks.engine.scene;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Bounds;

/**
 * The graphics state in which a mark is made.
 *
 * @param matrix from the mark's own space to the page's user space
 * @param clip at least all that the clip lets through
 * @param clipIsExact whether the clip is that very rectangle
 * @param lineWidth in the mark's own space
 * @param blends whether a blend mode or a soft mask may let what is beneath show through
 */
public record Setting(
    Painting painting,
    Matrix matrix,
    Bounds clip,
    boolean clipIsExact,
    Paint fill,
    Paint stroke,
    double lineWidth,
    boolean blends,
    Section section) {}
