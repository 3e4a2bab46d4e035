package io.pdfworks.engine.optimize;

import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.image.pdf.ColorModel;
import io.pdfworks.engine.image.pdf.PdfImage;
import io.pdfworks.engine.resources.Usage;
import java.util.HashSet;
import java.util.Set;
import org.apache.pdfbox.cos.COSStream;

/** Shrinks the images of a file, and leaves as it is any that cannot be read. */
final class Images {
  private final Usage usage;
  private final boolean grayscale;
  private final Effort effort;
  private final ImageBudget budget;
  private final Set<COSStream> skipped = new HashSet<>();

  Images(Usage usage, boolean grayscale, Effort effort, ImageBudget budget) {
    this.usage = usage;
    this.grayscale = grayscale;
    this.effort = effort;
    this.budget = budget;
  }

  int skipped() {
    return skipped.size() + (grayscale ? usage.inlineColorImages() : 0);
  }

  COSStream shrink(COSStream stream, Quality quality) {
    try {
      return budget.attempt(() -> shrinkOrFail(stream, quality));
    } catch (UnreadableImageException e) {
      skipped.add(stream);
      return stream;
    }
  }

  private COSStream shrinkOrFail(COSStream stream, Quality quality) {
    PdfImage image = PdfImage.of(stream, budget);
    budget.admit(image.width(), image.height());
    ImagePacker packer = new ImagePacker(stream, usage.mayBeMask(stream), effort, budget);
    ImageShrinker shrinker = new ImageShrinker(image, packer, usage.sizeOf(stream), quality);
    boolean turnsGray =
        grayscale && !image.isStencil() && image.colors().kind() != ColorModel.Kind.GRAY;
    return turnsGray ? shrinker.gray() : shrinker.smallest();
  }
}
