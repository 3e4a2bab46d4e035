package io.pdfworks.engine.tools.images;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.cos.Digests;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.image.pdf.PdfImage;
import io.pdfworks.engine.run.FileNames;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.tools.Answers;
import io.pdfworks.engine.tools.Workbench;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSStream;

/**
 * The images to extract. Each is read once to see that it can be, and again when it is written, so
 * only one is ever in memory.
 */
final class FoundImages {
  private record Found(int page, ImageExport export) {}

  private final Workbench bench;
  private final ImageExport.Format format;
  private final int minSize;
  private final Set<COSStream> seen = new HashSet<>();

  /** An inline image is a new stream each time that it is drawn, so it is known by its digest. */
  private final Set<String> seenInline = new HashSet<>();

  private final List<Found> found = new ArrayList<>();
  private final List<String> skipped = new ArrayList<>();
  private final Set<UnreadableImageException.Reason> reasons = new HashSet<>();
  private final Set<String> pagesMadeOpaque = new LinkedHashSet<>();
  private int tooSmall;
  private boolean mayBeCopied;

  FoundImages(Workbench bench, ImageExport.Format format, int minSize) {
    this.bench = bench;
    this.format = format;
    this.minSize = minSize;
  }

  void add(COSStream stream, int page) {
    boolean inline = stream instanceof NewStream;
    if (!inline && !seen.add(stream)) {
      return;
    }
    PdfImage image = PdfImage.asShown(stream, bench.imageBudget());
    int shorterSide = Math.min(image.width(), image.height());
    if (shorterSide > 0 && shorterSide < minSize) {
      tooSmall++;
      return;
    }
    try {
      ImageExport export = new ImageExport(image, format, bench.imageBudget());
      export.verify();
      if (!inline || seenInline.add(new String(Digests.md5().digest(export.bytes()), ISO_8859_1))) {
        found.add(new Found(page, export));
      }
      if (export.losesTransparency()) {
        pagesMadeOpaque.add(Integer.toString(page));
      }
    } catch (UnreadableImageException e) {
      reasons.add(e.reason());
      mayBeCopied |=
          format != ImageExport.Format.ORIGINAL && image.encoding() == PdfImage.Encoding.JPEG_2000;
      skipped.add(describe(page, e));
    }
  }

  /** Warns of what is missing from them, and refuses if there are none. */
  List<Answers.File> files() {
    if (found.isEmpty()) {
      throw nothingToGive();
    }
    if (!skipped.isEmpty()) {
      bench.warnings().add(Warnings.Code.IMAGES_SKIPPED, "Left out " + whatWasSkipped());
    }
    if (!pagesMadeOpaque.isEmpty()) {
      bench
          .warnings()
          .add(
              Warnings.Code.IMAGE_DATA_DROPPED,
              "Images on "
                  + (pagesMadeOpaque.size() == 1 ? "page " : "pages ")
                  + Warnings.some(pagesMadeOpaque)
                  + " lost their transparency, which only those saved as PNG can keep.");
    }
    return IntStream.range(0, found.size()).mapToObj(this::file).toList();
  }

  private Answers.File file(int index) {
    Found image = found.get(index);
    String name = FileNames.part(bench.stem(), index + 1, found.size(), "page-" + image.page());
    return new Answers.File(
        name + "." + image.export().extension(),
        image.export().mediaType(),
        0,
        (sink, _) -> {
          try {
            byte[] bytes = bench.imageBudget().attempt(image.export()::bytes);
            sink.write(bytes, 0, bytes.length);
          } catch (UnreadableImageException e) {
            throw refusal(
                ToolException.Code.LIMIT_EXCEEDED,
                "has an image too large to save: "
                    + describe(image.page(), e)
                    + ". Leave that page out.");
          }
        });
  }

  private ToolException nothingToGive() {
    if (!skipped.isEmpty()) {
      return refusal(codeOfSkipped(), "has only " + whatWasSkipped());
    }
    return refusal(
        ToolException.Code.NO_MATCHES,
        tooSmall > 0
            ? "has no image of "
                + Wording.count(minSize, "pixel")
                + " a side on those pages. Lower minSize."
            : "has no images on those pages. To save whole pages as pictures, use PDF to images.");
  }

  private ToolException.Code codeOfSkipped() {
    if (reasons.contains(UnreadableImageException.Reason.CORRUPT)) {
      return ToolException.Code.CORRUPT_FILE;
    }
    return reasons.contains(UnreadableImageException.Reason.TOO_LARGE)
        ? ToolException.Code.LIMIT_EXCEEDED
        : ToolException.Code.UNSUPPORTED_FILE_TYPE;
  }

  private String whatWasSkipped() {
    return Wording.count(skipped.size(), "image")
        + " that could not be read: "
        + Warnings.some(skipped)
        + (mayBeCopied
            ? ". Choose the format original."
            : ". PDF to images saves the pages as they show.");
  }

  private ToolException refusal(ToolException.Code code, String predicate) {
    return new ToolException(code, null, bench.document().quotedName() + " " + predicate);
  }

  private static String describe(int page, UnreadableImageException e) {
    return "one on page " + page + " " + e.getMessage();
  }
}
