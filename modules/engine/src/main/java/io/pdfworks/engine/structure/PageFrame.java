package io.pdfworks.engine.structure;

import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Matrix;
import java.util.Objects;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/**
 * A page as it is displayed, that is, cropped, turned and in points. Display space has its origin
 * at the bottom left corner that the reader sees.
 *
 * @param visible the part of user space that is shown
 * @param rotation 0, 90, 180 or 270, clockwise
 * @param unit the points in one unit of user space
 */
public record PageFrame(Box visible, int rotation, float unit) {
  public static PageFrame of(COSDictionary page) {
    Box media =
        Objects.requireNonNull(
            Box.of(page, COSName.MEDIA_BOX), "The loader gives every page a size");
    Box crop = Objects.requireNonNullElse(Box.of(page, COSName.CROP_BOX), media);
    return new PageFrame(
        Objects.requireNonNullElse(crop.intersection(media), media),
        PageGeometry.rotation(page),
        Math.max(page.getFloat(COSName.USER_UNIT, 1), 0.001f));
  }

  public double width() {
    return (rotation % 180 == 0 ? visible.width() : visible.height()) * unit;
  }

  public double height() {
    return (rotation % 180 == 0 ? visible.height() : visible.width()) * unit;
  }

  public Matrix toUserSpace() {
    return Matrix.scaling(1.0 / unit, 1.0 / unit)
        .then(Matrix.rotation(rotation))
        .then(Matrix.translation(originX(), originY()));
  }

  public Matrix toDisplay() {
    return Matrix.translation(-originX(), -originY())
        .then(Matrix.rotation(-rotation))
        .then(Matrix.scaling(unit, unit));
  }

  private double originX() {
    return rotation == 90 || rotation == 180 ? visible.right() : visible.left();
  }

  private double originY() {
    return rotation >= 180 ? visible.top() : visible.bottom();
  }
}
