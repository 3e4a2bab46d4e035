package io.pdfworks.engine.redact.pixels;

import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.pdf.PdfImage;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSStream;

/** The decoded data of an image or a mask, in the form in which it can be changed without loss. */
interface Canvas {
  static Canvas of(COSStream stream, ImageBudget budget) {
    PdfImage image = PdfImage.asShown(stream, budget);
    return switch (image.encoding()) {
      case JPEG -> new JpegCanvas(image.encodedBytes(), image.jpegHints(), budget);
      case JPEG_2000 -> new Jpeg2000Canvas(stream, image, budget);
      case PLAIN, FAX, JBIG2 -> new RasterCanvas(image, stream.getLength(), budget);
    };
  }

  /** Says whether there was anything to erase. */
  boolean erase(List<Area> areas);

  boolean isBlank(List<Area> areas);

  /** Adds to the old image's entries those that say how the new data is packed. */
  NewStream toStream(COSDictionary entries);
}
