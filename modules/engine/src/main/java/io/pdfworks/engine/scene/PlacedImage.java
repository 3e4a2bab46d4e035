package io.pdfworks.engine.scene;

import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.geometry.Bounds;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/**
 * One drawing of an image.
 *
 * @param name null for an inline one
 */
public record PlacedImage(Setting setting, Span span, COSStream image, @Nullable COSName name)
    implements Mark {

  public Area area() {
    return new Area(setting.matrix());
  }

  @Override
  public Bounds bounds() {
    return area().bounds();
  }
}
