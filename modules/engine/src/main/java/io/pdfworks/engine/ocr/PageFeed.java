package io.pdfworks.engine.ocr;

import io.pdfworks.engine.facilities.Recognizer;
import io.pdfworks.engine.facilities.Recognizer.Line;
import io.pdfworks.engine.facilities.Recognizer.Reading;
import io.pdfworks.engine.facilities.Recognizer.Scan;
import io.pdfworks.engine.font.reading.Fonts;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.PlacedImage;
import io.pdfworks.engine.scene.Scenes;
import io.pdfworks.engine.scene.UnreadableContentException;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.structure.PageFrame;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Hands the recognizer the pages that need it, one at a time, and passes on what they say. */
final class PageFeed implements Recognizer.Feed {
  /** Clean print scores over 90, and print in a language that was not named about 50. */
  private static final int LEAST_CONFIDENCE = 65;

  /**
   * A page that gave words.
   *
   * @param isScan whether it has no real text that turning it would upset
   * @param printed the real text that was among its pixels
   * @param layer the glyphs of an earlier recognition
   */
  record Page(
      Reading reading, Placement place, boolean isScan, List<Glyph> printed, BitSet layer) {}

  private final Workbench bench;
  private final Document document;
  private final Mode mode;
  private final Remarks remarks;
  private final Consumer<Page> reader;
  private final Scenes scenes;
  private final Map<Integer, Function<Reading, Page>> inFlight = new HashMap<>();
  private List<Integer> indexes = List.of();
  private IntConsumer headway = _ -> {};
  private int taken;

  PageFeed(Workbench bench, Document document, Mode mode, Remarks remarks, Consumer<Page> reader) {
    this.bench = bench;
    this.document = document;
    this.mode = mode;
    this.remarks = remarks;
    this.reader = reader;
    scenes =
        new Scenes(document.catalog(), new Fonts(bench.host(), bench.progress()), bench.progress());
  }

  /** The listener hears what percentage of the pages is done. */
  void read(List<Integer> chosen, List<String> languages, IntConsumer listener) throws IOException {
    headway = listener;
    indexes = List.copyOf(new TreeSet<>(chosen));
    Recognizer recognizer = bench.facility(Recognizer.class);
    recognizer.read(
        Languages.among(recognizer.languages(), languages), this, bench.progress().cancellation());
  }

  @Override
  public @Nullable Scan next() throws IOException {
    Scan scan = null;
    while (scan == null && taken < indexes.size()) {
      bench.progress().checkpoint();
      scan = scanOf(indexes.get(taken++));
    }
    return scan;
  }

  @Override
  public void take(Reading reading) {
    Page page = Objects.requireNonNull(inFlight.remove(reading.id())).apply(reading);
    if (reading.isTimedOut()) {
      remarks.add(Remark.TIMED_OUT, reading.id());
    } else if (reading.lines().isEmpty()) {
      remarks.add(Remark.NO_WORDS, reading.id());
    } else {
      if (Line.confidenceOf(reading.lines()) < LEAST_CONFIDENCE) {
        remarks.add(Remark.DOUBTFUL, reading.id());
      }
      bench.progress().pageRecognized();
      reader.accept(page);
    }
    headway.accept(100 * (taken - inFlight.size()) / indexes.size());
  }

  private @Nullable Scan scanOf(int index) throws IOException {
    PageFrame frame = PageFrame.of(document.pages().get(index));
    PageSurvey survey = surveyOf(index, frame);
    Remark excuse = whyNotToRead(survey);
    if (excuse != null) {
      remarks.add(excuse, index);
      return null;
    }
    List<Glyph> printed = mode == Mode.FORCE && survey != null ? survey.printed() : List.of();
    PlacedImage lone = survey == null || !printed.isEmpty() ? null : survey.loneImage();
    PagePicture picture = pictureOf(index, frame, lone);
    if (picture == null) {
      return null;
    }
    if (picture.isIncomplete()) {
      remarks.add(Remark.INCOMPLETE, index);
    }
    if (picture.isLowered()) {
      remarks.add(Remark.LOWERED, index);
    }
    // Only these outlive the call: neither the pixels nor the scene wait for the reading.
    Bounds shown = picture.shown();
    int width = picture.gray().width();
    int height = picture.gray().height();
    boolean isScan = survey != null && !survey.isTypeset();
    BitSet layer = survey == null || mode == Mode.SKIP_TEXT ? new BitSet() : survey.layer();
    inFlight.put(
        index,
        reading -> {
          double degrees = reading.turn() + reading.tilt();
          Placement place = Placement.of(frame, shown, width, height, degrees);
          return new Page(reading, place, isScan, printed, layer);
        });
    return picture.toScan(index);
  }

  private @Nullable PageSurvey surveyOf(int index, PageFrame frame) {
    try {
      return new PageSurvey(scenes.page(document.pages().get(index)), frame, bench.imageBudget());
    } catch (UnreadableContentException _) {
      return null;
    }
  }

  private @Nullable Remark whyNotToRead(@Nullable PageSurvey survey) {
    if (survey == null) {
      return mode == Mode.FORCE ? null : Remark.DAMAGED;
    }
    if (mode == Mode.SKIP_TEXT && survey.hasText()) {
      return Remark.HAS_TEXT;
    }
    if (survey.lacksArtwork() && survey.printed().isEmpty()) {
      return Remark.NO_WORDS;
    }
    return survey.lacksArtwork() && mode != Mode.FORCE ? Remark.ONLY_TEXT : null;
  }

  private @Nullable PagePicture pictureOf(int index, PageFrame frame, @Nullable PlacedImage lone)
      throws IOException {
    try {
      PagePicture picture = lone == null ? null : ImagePixels.of(lone, frame, bench.imageBudget());
      if (picture != null) {
        return picture;
      }
    } catch (UnreadableImageException e) {
      // The host's decoders forgive some damage that ours do not, but need more memory.
      if (e.reason() == UnreadableImageException.Reason.TOO_LARGE) {
        remarks.add(Remark.INCOMPLETE, index);
        return null;
      }
    }
    return DrawnPixels.of(bench, document, index, mode == Mode.FORCE);
  }
}
