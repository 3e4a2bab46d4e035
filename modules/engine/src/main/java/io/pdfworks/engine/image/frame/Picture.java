package io.pdfworks.engine.image.frame;

import java.util.List;

/**
 * What a picture's file holds.
 *
 * @param isAnimated whether more frames follow the first, which alone is given
 */
public record Picture(List<Frame> frames, boolean isAnimated) {}
