package io.pdfworks.engine.image.jbig2;

import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.Samples;
import io.pdfworks.engine.image.UnreadableImageException;

/** Reads a page's segments, and paints its regions. */
public final class Jbig2 {
  private static final int SYMBOL_DICTIONARY = 0;
  private static final int TEXT_REGION = 4;
  private static final int PATTERN_DICTIONARY = 16;
  private static final int HALFTONE_REGION = 20;
  private static final int GENERIC_REGION = 36;
  private static final int REFINEMENT_REGION = 40;
  private static final int PAGE_INFORMATION = 48;
  private static final int END_OF_FILE = 51;
  private static final int CODE_TABLE = 53;

  private final Allowance allowance;
  private final Bitmap page;
  private final Results results;
  private boolean started;

  private Jbig2(int width, int height, long dataBytes, ImageBudget budget) {
    budget.admit(width, height);
    allowance = new Allowance((long) width * height, dataBytes, budget);
    page = allowance.bitmap(width, height);
    results = new Results(allowance);
  }

  /**
   * Gives one bit a pixel, with 0 for black as in PDF.
   *
   * @param globals the segments that several images share; empty if there are none
   */
  public static Raster decode(
      byte[] data, byte[] globals, int width, int height, ImageBudget budget) {
    Jbig2 decoder = new Jbig2(width, height, (long) data.length + globals.length, budget);
    decoder.readAll(globals);
    decoder.readAll(data);
    if (!decoder.started) {
      throw UnreadableImageException.corrupt("is cut off");
    }
    Raster raster = decoder.page.asRaster();
    Samples.invert(raster);
    return raster;
  }

  static UnreadableImageException damaged() {
    return UnreadableImageException.corrupt("has damaged JBIG2 data");
  }

  private void readAll(byte[] data) {
    Input in = new Input(data, 0, data.length);
    while (Segment.followsIn(in)) {
      Segment segment = Segment.read(in);
      results.note(segment);
      if (segment.type() == END_OF_FILE) {
        return;
      }
      read(segment);
    }
  }

  private void read(Segment segment) {
    Input in = segment.body();
    switch (segment.type()) {
      case SYMBOL_DICTIONARY ->
          results.put(
              segment, new SymbolDictionary(in, results.referredBy(segment), allowance).read());
      case PATTERN_DICTIONARY -> results.put(segment, Halftone.readPatterns(in, allowance));
      case CODE_TABLE -> results.put(segment, CodeTable.read(in));
      case PAGE_INFORMATION -> startPage(in);
      default -> {
        // A region's type has two low bits that say whether it is drawn at once, and losslessly.
        switch (segment.type() & ~3) {
          case TEXT_REGION, HALFTONE_REGION, GENERIC_REGION, REFINEMENT_REGION ->
              readRegion(segment);
          default -> {}
        }
      }
    }
  }

  /** The size that the PDF gives counts, so a striped page of unknown height needs no more. */
  private void startPage(Input in) {
    in.take(16);
    if (!started && (in.read(8) & 4) != 0) {
      page.blacken();
    }
    started = true;
  }

  private void readRegion(Segment segment) {
    Input in = segment.body();
    int width = in.read(32);
    int height = in.read(32);
    int x = in.read(32);
    int y = in.read(32);
    int operator = in.read(8) & 7;
    Bitmap region = allowance.bitmap(width, segment.rows() < 0 ? height : segment.rows());
    Referred referred = results.referredBy(segment);
    switch (segment.type() & ~3) {
      case TEXT_REGION -> TextSegment.read(in, referred, region, allowance);
      case HALFTONE_REGION -> new Halftone(in, referred.patterns(), region, allowance).paint();
      case GENERIC_REGION -> GenericRegion.read(in, region, allowance);
      default -> {
        Bitmap earlier = referred.region();
        Bitmap reference = earlier != null ? earlier : page.cut(x, y, width, height, allowance);
        Refinement.read(in, reference, region, allowance);
      }
    }
    if ((segment.type() & 3) == 0) {
      results.put(segment, region);
    } else {
      page.draw(region, x, y, operator, allowance);
    }
  }
}
