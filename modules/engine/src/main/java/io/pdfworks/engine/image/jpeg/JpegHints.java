package io.pdfworks.engine.image.jpeg;

/**
 * What the file around a JPEG says of it.
 *
 * @param colorTransform 1 if the channels are luma and chroma, 0 if not, -1 if it does not say
 * @param height the rows that count, or 0; scanners that cannot know it beforehand claim too many
 */
public record JpegHints(int colorTransform, int height) {
  public static final JpegHints NONE = new JpegHints(-1, 0);
}
