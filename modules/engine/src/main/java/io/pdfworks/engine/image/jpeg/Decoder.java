package io.pdfworks.engine.image.jpeg;

import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.UnreadableImageException;

/** Reads a file once. One that comes in a single scan is never held whole as coefficients. */
final class Decoder {
  private final Parser parser;
  private final Frame frame;
  private final JpegHints hints;
  private final ImageBudget budget;
  private final ScanDecoder firstScan;

  Decoder(byte[] data, JpegHints hints, ImageBudget budget) {
    this.hints = hints;
    this.budget = budget;
    parser = new Parser(data, hints);
    frame = parser.frame();
    budget.admit(frame.width, frame.height);
    // Every block takes a bit at least, so a short file is refused before memory is spent on it.
    if (frame.components.stream().mapToLong(c -> (long) c.width * c.height / 64).sum()
        > 8L * data.length) {
      throw UnreadableImageException.corrupt("is cut off");
    }
    firstScan = parser.openScan();
  }

  Raster pixels(int shrink) {
    boolean streams = comesInOneScan();
    if (streams) {
      hold(1);
    } else {
      coefficients();
    }
    Synthesis synthesis = new Synthesis(frame, frame.isLumaChroma(hints), shrink, budget);
    for (int row = 0; row < frame.unitsDown; row++) {
      if (streams) {
        firstScan.readRow(row);
      }
      synthesis.take(row);
    }
    return synthesis.finish();
  }

  void verify() {
    if (comesInOneScan()) {
      hold(1);
      read(firstScan);
    } else {
      coefficients();
    }
  }

  Frame coefficients() {
    hold(frame.unitsDown);
    ScanDecoder scan = firstScan;
    read(scan);
    while (!isComplete() && parser.findScanAfter(scan)) {
      scan = parser.openScan();
      read(scan);
    }
    // A progressive file need not give every bit, but then it must say that it ends.
    boolean hasEveryComponent = frame.components.stream().allMatch(c -> c.steps.length > 0);
    if (!isComplete() && !(parser.reachedEnd() && hasEveryComponent)) {
      throw UnreadableImageException.corrupt("is cut off");
    }
    return frame;
  }

  private boolean comesInOneScan() {
    Scan scan = firstScan.scan();
    return scan.isSequential() && scan.components().size() == frame.components.size();
  }

  private boolean isComplete() {
    return frame.components.stream().allMatch(component -> component.finished == -1L);
  }

  private void hold(int unitRows) {
    frame.components.forEach(component -> component.hold(unitRows, budget));
  }

  private void read(ScanDecoder decoder) {
    Scan scan = decoder.scan();
    for (int row = 0; row < scan.unitsDown(frame); row++) {
      budget.checkpoint();
      decoder.readRow(row);
    }
    if (scan.shift() == 0) {
      long band = (-1L << scan.first()) & (-1L >>> (63 - scan.last()));
      scan.components().forEach(component -> component.finished |= band);
    }
  }
}
