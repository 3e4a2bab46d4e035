package io.pdfworks.engine.ocr;

import io.pdfworks.engine.Host;
import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.cos.Utf8Encoder;
import io.pdfworks.engine.facilities.Recognizer.Reading;
import io.pdfworks.engine.facilities.Recognizer.Word;
import io.pdfworks.engine.stamp.Stamper;
import io.pdfworks.engine.structure.PageFrame;
import io.pdfworks.engine.tools.Workbench;
import io.pdfworks.engine.write.Deflate;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** The text layers of one file, as they come in, and their one font. */
final class Layers {
  /** In degrees. Less is not seen, and not measured with confidence. */
  private static final double LEAST_TILT = 0.15;

  private final GlyphlessFont font = new GlyphlessFont();
  private final LayerWriter writer;
  private final boolean turns;
  private final boolean straightens;
  private final SortedMap<Integer, Layer> byPage = new TreeMap<>();

  Layers(Host host, boolean turns, boolean straightens) {
    writer = new LayerWriter(font, host);
    this.turns = turns;
    this.straightens = straightens;
  }

  /** Null where the page says all its words already. */
  @Nullable Layer add(PageFeed.Page page) {
    Reading reading = page.reading();
    Set<Word> doubles = Doubles.among(reading.lines(), page.place(), page.printed());
    boolean tilts = straightens && page.isScan() && Math.abs(reading.tilt()) >= LEAST_TILT;
    // Turned once and not there and back, a level word's matrix has the exact zeros pdf.js asks
    // for.
    double shownTilt = tilts ? 0 : reading.tilt();
    String content = writer.write(reading.lines(), page.place(), shownTilt, doubles);
    if (content.isEmpty() && page.layer().isEmpty()) {
      return null;
    }
    Layer layer =
        new Layer(
            new Bytes(Deflate.GOOD.compress(new Bytes(Utf8Encoder.of(content))).toArray()),
            Matrix.rotation(-shownTilt).then(page.place().toPage()),
            turns && page.isScan() ? reading.turn() : 0,
            tilts ? reading.tilt() : 0,
            page.layer());
    byPage.put(reading.id(), layer);
    return layer;
  }

  /** By the pages' indexes. */
  SortedMap<Integer, Layer> byPage() {
    return byPage;
  }

  /** Turns and stamps the dictionaries that the function gives for the indexes. */
  void layOver(IntFunction<COSDictionary> pages, Workbench bench) {
    COSDictionary fonts = new COSDictionary();
    fonts.setItem(LayerWriter.FONT, font.toObject());
    COSDictionary resources = new COSDictionary();
    resources.setItem(COSName.FONT, fonts);
    Stamper stamper = new Stamper(bench.progress(), bench.warnings());
    byPage.forEach((index, layer) -> {
      COSDictionary page = pages.apply(index);
      if (layer.turn() != 0) {
        page.setInt(COSName.ROTATE, (PageFrame.of(page).rotation() + layer.turn()) % 360);
      }
      stamper.over(page, List.of(layer.toStamp(PageFrame.of(page), resources)));
    });
  }
}
