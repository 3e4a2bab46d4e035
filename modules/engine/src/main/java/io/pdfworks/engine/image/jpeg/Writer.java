package io.pdfworks.engine.image.jpeg;

import io.pdfworks.engine.cos.Bytes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lays out a file: the markers that give colours their meaning, tables, frame and scans. */
final class Writer {
  private final Frame frame;
  private final Bytes out;

  /** The components' names. A file's own are kept unless they repeat: "RGB" has a meaning. */
  private final Map<Component, Integer> ids = new HashMap<>();

  private Writer(Frame frame, long expectedSize) {
    this.frame = frame;
    out = new Bytes((int) Math.min(expectedSize + expectedSize / 64 + 1024, 1 << 28));
    for (Component component : frame.components) {
      int id = component.id;
      while (ids.containsValue(id)) {
        id = (id + 1) & 0xff;
      }
      ids.put(component, id);
    }
  }

  static byte[] write(Frame frame, List<ScanEncoder> scans) {
    Writer writer = new Writer(frame, ScanPlan.size(scans));
    writer.marker(Marker.START_OF_IMAGE);
    writer.colorMarkers();
    writer.tablesAndFrame(scans.get(0).scan().isSequential());
    scans.forEach(writer::scan);
    writer.marker(Marker.END_OF_IMAGE);
    return writer.out.toArray();
  }

  private void colorMarkers() {
    if (frame.isJfif) {
      // Version 1.1, square pixels, no thumbnail.
      segment(Marker.JFIF, bytes('J', 'F', 'I', 'F', 0, 1, 1, 0, 0, 1, 0, 1, 0, 0));
    }
    if (frame.adobeTransform >= 0) {
      segment(
          Marker.ADOBE, bytes('A', 'd', 'o', 'b', 'e', 0, 100, 0, 0, 0, 0, frame.adobeTransform));
    }
  }

  private void tablesAndFrame(boolean sequential) {
    Bytes header = bytes(8, frame.height >> 8, frame.height, frame.width >> 8, frame.width);
    header.write(frame.components.size());
    List<int[]> tables = new ArrayList<>();
    for (Component component : frame.components) {
      int table = 0;
      while (table < tables.size() && !Arrays.equals(tables.get(table), component.steps)) {
        table++;
      }
      if (table == tables.size()) {
        tables.add(component.steps);
      }
      header.write(bytes(idOf(component), (component.across << 4) | component.down, table).array());
    }
    int plain = writeSteps(tables) ? Marker.EXTENDED : Marker.BASELINE;
    segment(sequential ? plain : Marker.PROGRESSIVE, header);
  }

  /** Says whether a step needed two bytes, which baseline does not allow. */
  private boolean writeSteps(List<int[]> tables) {
    Bytes body = new Bytes(256);
    boolean anyWide = false;
    for (int name = 0; name < tables.size(); name++) {
      boolean wide = Arrays.stream(tables.get(name)).anyMatch(step -> step > 0xff);
      anyWide |= wide;
      body.write((wide ? 0x10 : 0) | name);
      for (int step : tables.get(name)) {
        body.write((wide ? bytes(step >> 8, step) : bytes(step)).array());
      }
    }
    segment(Marker.QUANTIZATION_TABLES, body);
    return anyWide;
  }

  private void scan(ScanEncoder encoder) {
    Bytes codes = new Bytes(256);
    for (int name = 0; name < 2; name++) {
      define(codes, name, encoder.dcCodes[name]);
      define(codes, 0x10 | name, encoder.acCodes[name]);
    }
    segment(Marker.HUFFMAN_TABLES, codes);

    Scan scan = encoder.scan();
    Bytes header = bytes(scan.components().size());
    for (int index = 0; index < scan.components().size(); index++) {
      header.write(idOf(scan.components().get(index)));
      header.write(ScanEncoder.codesOf(index) * (scan.last() > 0 ? 0x11 : 0x10));
    }
    int earlierShift = scan.refines() ? scan.shift() + 1 : 0;
    header.write(bytes(scan.first(), scan.last(), (earlierShift << 4) | scan.shift()).array());
    segment(Marker.START_OF_SCAN, header);
    encoder.writeTo(out);
  }

  private static void define(Bytes codes, int name, HuffmanCode code) {
    byte[] definition = code.definition();
    if (definition.length > 0) {
      codes.write(name);
      codes.write(definition);
    }
  }

  private int idOf(Component component) {
    return ids.getOrDefault(component, component.id);
  }

  private void segment(int marker, Bytes body) {
    marker(marker);
    out.write((body.size() + 2) >> 8);
    out.write(body.size() + 2);
    out.write(body.array(), 0, body.size());
  }

  private void marker(int marker) {
    out.write(0xff);
    out.write(marker);
  }

  private static Bytes bytes(int... values) {
    Bytes bytes = new Bytes(values.length);
    for (int value : values) {
      bytes.write(value);
    }
    return bytes;
  }
}
