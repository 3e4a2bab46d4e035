package io.pdfworks.engine.image.frame;

import java.util.function.Supplier;

/**
 * One image of a picture's file, of which only the header has been read.
 *
 * @param orientation EXIF's number for how it must be turned or mirrored; 1 is upright
 * @param pixels reads the rest, anew on each call
 */
public record Frame(
    int width, int height, Resolution resolution, int orientation, Supplier<Pixels> pixels) {

  public static final int UPRIGHT = 1;
}
