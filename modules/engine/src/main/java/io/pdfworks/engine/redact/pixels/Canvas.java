package io.pdfworks.engine.redact.pixels;

import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.pdf.PdfImage;
import java.util.List;
import org.apache.pdfbox.cos.COSStream;

/** The decoded data of an image or a mask, in the form in which it can be changed without loss. */
interface Canvas {
  static Canvas of(COSStream stream, ImageBudget budget) {
    PdfImage image = PdfImage.of(stream, budget);
    return image.encoding() == PdfImage.Encoding.JPEG
        ? new JpegCanvas(image.encodedBytes(), image.jpegHints(), budget)
        : new RasterCanvas(image, stream.getLength(), budget);
  }

  /** Says whether there was anything to erase. */
  boolean erase(List<Area> areas);

  boolean isBlank(List<Area> areas);

  /** Has only the entries that say how its data is packed. */
  NewStream toStream();
}
