package io.pdfworks.engine.structure;

import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** A page's size in points as it is displayed, that is, cropped and turned. */
public record PageGeometry(float width, float height, int rotation) {
  public static PageGeometry of(COSDictionary page) {
    PageFrame frame = PageFrame.of(page);
    return new PageGeometry((float) frame.width(), (float) frame.height(), frame.rotation());
  }

  /** 0, 90, 180 or 270. Viewers ignore a turn that is no multiple of 90. */
  public static int rotation(COSDictionary page) {
    int degrees = page.getInt(COSName.ROTATE, 0);
    return degrees % 90 == 0 ? Math.floorMod(degrees, 360) : 0;
  }
}
