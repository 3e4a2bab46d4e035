package io.pdfworks.engine.image.jpeg;

import io.pdfworks.engine.image.UnreadableImageException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Walks a file's segments from scan to scan. */
final class Parser {
  private static final int JUNK_BEFORE_START = 1024;

  /** Every scan costs a walk over the image, however short it is. Real files have a dozen. */
  private static final int MOST_SCANS = 100;

  private final byte[] data;
  private final JpegHints hints;
  private final Tables tables = new Tables();
  private @Nullable Frame frame;
  private boolean progressive;
  private boolean isJfif;
  private int adobeTransform = -1;
  private int restartInterval;
  private int scans;
  private int position;
  private boolean reachedEnd;

  /** Reads up to the first scan. */
  Parser(byte[] data, JpegHints hints) {
    this.data = data;
    this.hints = hints;
    position = Marker.find(data, 0);
    if (position >= Math.min(data.length, JUNK_BEFORE_START)
        || (data[position] & 0xff) != Marker.START_OF_IMAGE) {
      throw UnreadableImageException.corrupt("does not start as a JPEG does");
    }
    if (!findScan()) {
      throw UnreadableImageException.corrupt("is cut off");
    }
    frame().isJfif = isJfif;
    frame().adobeTransform = adobeTransform;
  }

  Frame frame() {
    if (frame == null) {
      throw Segment.damaged();
    }
    return frame;
  }

  JpegHeader header() {
    Frame known = frame();
    return new JpegHeader(
        known.width,
        known.height,
        known.components.size(),
        progressive,
        adobeTransform,
        Quantization.quality(tables.steps(known.components.get(0).table)),
        known.isSubsampled());
  }

  boolean reachedEnd() {
    return reachedEnd;
  }

  boolean findScanAfter(ScanDecoder previous) {
    position = previous.position();
    return findScan();
  }

  /** Opens the scan that was found last. */
  ScanDecoder openScan() {
    if (++scans > MOST_SCANS) {
      throw UnreadableImageException.unsupported("has more than " + MOST_SCANS + " JPEG scans");
    }
    Segment segment = new Segment(data, position);
    int count = segment.nextByte();
    List<Component> components = new ArrayList<>();
    HuffmanTable[] dc = new HuffmanTable[count];
    HuffmanTable[] ac = new HuffmanTable[count];
    for (int i = 0; i < count; i++) {
      components.add(component(segment.nextByte(), components));
      int names = segment.nextByte();
      dc[i] = tables.codes(false, names >> 4);
      ac[i] = tables.codes(true, names);
    }
    if (count == 0) {
      throw Segment.damaged();
    }
    // Some writers of sequential files fill the band's fields with zeros.
    Scan scan = progressive ? readBand(segment, components) : Scan.sequential(components);
    return new ScanDecoder(
        frame(), scan, dc, ac, restartInterval, new EntropyReader(data, segment.end()));
  }

  private boolean findScan() {
    while ((position = Marker.find(data, position)) < data.length) {
      int marker = data[position++] & 0xff;
      if (marker == Marker.START_OF_SCAN || marker == Marker.END_OF_IMAGE) {
        reachedEnd = marker == Marker.END_OF_IMAGE;
        // Tables may come first as an image of their own.
        if (!reachedEnd || frame != null) {
          return !reachedEnd;
        }
        reachedEnd = false;
      } else if (marker != Marker.START_OF_IMAGE && !Marker.isRestart(marker)) {
        Segment segment = new Segment(data, position);
        position = segment.end();
        read(marker, segment);
      }
    }
    return false;
  }

  private void read(int marker, Segment segment) {
    switch (marker) {
      case Marker.BASELINE, Marker.EXTENDED, Marker.PROGRESSIVE -> readFrame(marker, segment);
      case Marker.QUANTIZATION_TABLES -> tables.readQuantization(segment);
      case Marker.HUFFMAN_TABLES -> tables.readHuffman(segment);
      case Marker.RESTART_INTERVAL -> restartInterval = segment.nextShort();
      case Marker.JFIF -> isJfif |= segment.continuesWith("JFIF");
      case Marker.ADOBE -> {
        if (segment.continuesWith("Adobe") && segment.remaining() >= 7) {
          adobeTransform = segment.nextBytes(7)[6] & 0xff;
        }
      }
      case 0xc3, 0xf7 -> throw UnreadableImageException.unsupported("is a lossless JPEG");
      case 0xc5, 0xc6, 0xc7 -> throw UnreadableImageException.unsupported("is a hierarchical JPEG");
      case 0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf ->
          throw UnreadableImageException.unsupported("is an arithmetic-coded JPEG");
      default -> {}
    }
  }

  private void readFrame(int marker, Segment segment) {
    int bits = segment.nextByte();
    if (bits == 12) {
      throw UnreadableImageException.unsupported("is a 12-bit JPEG");
    }
    int height = heightFor(segment.nextShort());
    int width = segment.nextShort();
    int count = segment.nextByte();
    if (frame != null || bits != 8 || width == 0 || height == 0 || count == 0 || count > 4) {
      throw Segment.damaged();
    }
    List<Frame.Sampling> samplings = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int id = segment.nextByte();
      int given = segment.nextByte();
      int factors = count == 1 ? 0x11 : given;
      int across = factors >> 4;
      int down = factors & 15;
      if (across < 1 || across > 4 || down < 1 || down > 4) {
        throw Segment.damaged();
      }
      samplings.add(new Frame.Sampling(id, across, down, segment.nextByte()));
    }
    frame = new Frame(width, height, samplings);
    progressive = marker == Marker.PROGRESSIVE;
  }

  /** A height of zero is given after the first scan instead. */
  private int heightFor(int claimed) {
    int height = claimed;
    for (int at = position; height == 0 && (at = Marker.find(data, at)) < data.length; ) {
      if ((data[at] & 0xff) == Marker.NUMBER_OF_LINES) {
        height = new Segment(data, at + 1).nextShort();
      }
    }
    boolean overruled = hints.height() > 0 && (height == 0 || height > hints.height());
    return overruled ? Math.min(hints.height(), 0xffff) : height;
  }

  /** Some writers give all components one name, or other names than in the frame. */
  private Component component(int id, List<Component> taken) {
    List<Component> free = new ArrayList<>(frame().components);
    free.removeAll(taken);
    if (free.isEmpty()) {
      throw Segment.damaged();
    }
    Component component = free.stream().filter(c -> c.id == id).findFirst().orElse(free.get(0));
    if (component.steps.length == 0) {
      component.steps = tables.steps(component.table);
    }
    return component;
  }

  private static Scan readBand(Segment segment, List<Component> components) {
    int first = segment.nextByte();
    int last = segment.nextByte();
    int bits = segment.nextByte();
    boolean sound = first == 0 ? last == 0 : first <= last && last < 64 && components.size() == 1;
    if (!sound || (bits & 15) > 13) {
      throw Segment.damaged();
    }
    return new Scan(components, first, last, bits >= 0x10, bits & 15);
  }
}
