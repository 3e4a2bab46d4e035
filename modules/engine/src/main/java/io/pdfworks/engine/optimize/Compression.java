package io.pdfworks.engine.optimize;

import io.pdfworks.engine.Sink;
import io.pdfworks.engine.assemble.Assembler;
import io.pdfworks.engine.assemble.BookmarkPolicy;
import io.pdfworks.engine.assemble.Pick;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.resources.Usage;
import io.pdfworks.engine.run.Moment;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.write.Deflate;
import io.pdfworks.engine.write.PdfWriter;
import io.pdfworks.engine.write.Snapshot;
import java.io.IOException;
import java.util.Collection;
import java.util.function.UnaryOperator;
import org.apache.pdfbox.cos.COSStream;

/**
 * A file on its way to being smaller. What suits every quality is done once, to a snapshot. Streams
 * are shrunk as they are written, so that trying a quality holds few of them in memory.
 */
public final class Compression {
  /** Past this many objects, packing them tightly would take seconds for a few per cent. */
  private static final int MOST_OBJECTS_PACKED_TIGHTLY = 20_000;

  private final Snapshot file;
  private final PdfWriter.Style style;
  private final Images images;
  private final Shrinker shrinker;
  private final SizeReport before;
  private final Progress progress;

  private final String quotedName;

  /** The warnings hold only if the result is used. */
  public Compression(
      Document document, Moment now, boolean grayscale, ImageBudget budget, Warnings warnings) {

    progress = budget.progress();
    quotedName = document.quotedName();
    Standards standards = Standards.of(document);
    file =
        new Snapshot(
            Assembler.assemble(
                Pick.run(document, 0, document.pages().size()), BookmarkPolicy.KEEP, warnings),
            now,
            progress);
    before = SizeReport.of(file, document.file().input().length());
    warnOfDropped(Leftovers.drop(file, standards), warnings);
    ContentParts.join(file);
    Duplicates.merge(file);
    Usage usage = Usage.sparingForms(file, progress);
    usage.dropUnusedResources();
    Type1Fonts.compact(file, usage, progress);
    Fonts fonts = new Fonts(file, usage, standards, progress);
    Effort effort = new Effort();
    images = new Images(usage, grayscale, effort, budget);
    shrinker = new Shrinker(usage, fonts, images, standards, effort);
    boolean fewObjects = file.nodes().size() <= MOST_OBJECTS_PACKED_TIGHTLY;
    style =
        new PdfWriter.Style(
            !standards.predateObjectStreams(), fewObjects ? Deflate.TIGHT : Deflate.GOOD);
  }

  /** Gives the size. Writing again at the same quality gives the same bytes, and is quick. */
  public long write(Quality quality, Sink sink) throws IOException {
    return PdfWriter.write(
        file, style, stream -> shrinker.at(quality, stream), sink, progress.muted());
  }

  /**
   * Does the work that {@link #write} needs, as a share of the whole run, and says what came of it.
   */
  public SizeReport measure(Quality quality, int fromPercent, int toPercent) throws IOException {
    long[] done = {0};
    UnaryOperator<COSStream> reporting =
        stream -> {
          done[0] += stream.getLength();
          progress.working(
              fromPercent
                  + (int)
                      ((toPercent - fromPercent) * Math.min(1, (double) done[0] / before.total())));
          return shrinker.at(quality, stream);
        };
    SizeReport.Tally tally = new SizeReport.Tally(file, reporting);
    return tally.withTotal(PdfWriter.write(file, style, tally, Sink.NOWHERE, progress.muted()));
  }

  public SizeReport before() {
    return before;
  }

  public void warnOfSkippedImages(Warnings into) {
    int skipped = images.skipped();
    if (skipped > 0) {
      into.add(
          Warnings.Code.IMAGES_SKIPPED,
          quotedName
              + " has "
              + Wording.count(skipped, "image")
              + " that could not be read or converted. "
              + (skipped == 1 ? "It is" : "They are")
              + " in the result unchanged.");
    }
  }

  private void warnOfDropped(Collection<String> kinds, Warnings warnings) {
    if (!kinds.isEmpty()) {
      warnings.add(
          Warnings.Code.DOCUMENT_DATA_DROPPED,
          "The result lacks what editing programs left in "
              + quotedName
              + ": "
              + String.join(", ", kinds)
              + ". Pages look the same. Keep the original if you will edit it there again.");
    }
  }
}
