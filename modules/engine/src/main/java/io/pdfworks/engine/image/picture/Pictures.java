package io.pdfworks.engine.image.picture;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.frame.FileBytes;
import io.pdfworks.engine.image.frame.Picture;
import io.pdfworks.engine.image.png.Png;
import io.pdfworks.engine.image.tiff.Tiff;
import io.pdfworks.engine.image.webp.WebP;
import io.pdfworks.engine.read.InputFile;
import io.pdfworks.engine.read.PdfFile;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.structure.Document;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Opens pictures as documents, so that a tool treats them as it does any PDF. */
public final class Pictures {
  /** The first version with samples of 16 bits. */
  private static final int PDF_VERSION = 15;

  private Pictures() {}

  /** True also for the kinds that {@link #open} refuses with advice. */
  public static boolean isPicture(InputFile file) {
    return file.type().mediaType().startsWith("image/");
  }

  /** Each frame is a page of its own size. */
  public static Document open(InputFile file, ImageBudget budget, Warnings warnings) {
    return open(file, budget, warnings, (width, height) -> Sheet.around(width, height, 0));
  }

  /** Only headers are read now. Damage to the pixels is found when they are written. */
  public static Document open(
      InputFile file, ImageBudget budget, Warnings warnings, Sheet.Chooser sheets) {
    file.requireContent();
    Picture picture = Refusals.naming(file, budget, () -> read(file, budget, warnings));
    if (picture.isAnimated()) {
      warnings.add(
          Warnings.Code.IMAGE_DATA_DROPPED,
          file.quotedName() + " is an animation. Only its first frame is in the result.");
    }
    List<COSDictionary> pages =
        picture.frames().stream()
            .map(frame ->
                FramePage.of(
                    frame, new FrameImage(frame, file, budget, warnings).toObject(), sheets))
            .toList();
    COSDictionary catalog = Cos.ofType(COSName.CATALOG);
    return new Document(
        new PdfFile(file, PDF_VERSION, new COSDictionary(), catalog, pages, 0, null, false));
  }

  private static Picture read(InputFile file, ImageBudget budget, Warnings warnings) {
    FileBytes bytes = FileBytes.of(file);
    return switch (file.type()) {
      case JPEG -> JpegFile.read(bytes, budget, warnings);
      case PNG -> Png.read(bytes, budget);
      case TIFF -> Tiff.read(bytes, budget);
      case WEBP -> WebP.read(bytes, budget);
      case GIF -> GifFile.read(bytes, budget);
      case BMP -> BmpFile.read(bytes, budget);
      default -> throw Refusals.ofType(file);
    };
  }
}
