package io.pdfworks.engine.image.jpx;

import io.pdfworks.engine.cos.Bytes;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Sorts a code stream's headers and data by tile (annex A). */
final class Codestream {
  static final int START = 0xff4f;
  private static final int SIZE = 0xff51;
  private static final int MAIN_PACKET_HEADERS = 0xff60;
  private static final int TILE_PACKET_HEADERS = 0xff61;
  private static final int TILE_PART = 0xff90;
  private static final int DATA = 0xff93;
  private static final int END = 0xffd9;
  private static final int TILE_PART_HEADER_BYTES = 12;

  /**
   * @param packetHeaders empty where each stands before its packet's body
   */
  record TileData(int index, Settings settings, Bytes packets, Bytes packetHeaders) {}

  private final Cursor in;
  private final Allowance allowance;
  private final Grid grid;
  private final Settings main = new Settings(null);
  private final Map<Integer, TileData> tiles = new TreeMap<>();

  Codestream(Cursor in, Allowance allowance) {
    this.in = in;
    this.allowance = allowance;
    grid = gridOf(in);
  }

  static Grid gridOf(Cursor in) {
    if (in.nextShort() != START || in.nextShort() != SIZE) {
      throw Cursor.damaged();
    }
    return Grid.read(in.take(in.nextShort() - 2));
  }

  /** Those that have data. */
  List<TileData> tiles() {
    Bytes packed = new Bytes(0);
    readHeader(in, TILE_PART, main, packed);
    Cursor packetHeaders = Cursor.of(packed);
    while (in.peekShort() == TILE_PART && in.remaining() > TILE_PART_HEADER_BYTES) {
      readTilePart(packetHeaders);
    }
    if (tiles.isEmpty()) {
      throw Cursor.cutOff();
    }
    return List.copyOf(tiles.values());
  }

  private void readTilePart(Cursor packetHeaders) {
    Cursor start = in.take(TILE_PART_HEADER_BYTES);
    start.take(4);
    int index = start.nextShort();
    long length = start.nextInt();
    if (index >= grid.tileCount()) {
      throw Cursor.damaged();
    }
    long size = length == 0 ? lengthToEnd() : length - TILE_PART_HEADER_BYTES;
    if (size > in.remaining()) {
      allowance.noteCutOff();
    }
    Cursor part = in.take(size);
    TileData tile = tiles.get(index);
    if (tile == null) {
      tile = new TileData(index, new Settings(main), new Bytes(0), new Bytes(0));
    }
    if (packetHeaders.remaining() > 0) {
      packetHeaders.take(packetHeaders.nextInt()).appendTo(tile.packetHeaders);
    }
    if (readHeader(part, DATA, tile.settings, tile.packetHeaders)) {
      part.nextShort();
      part.appendTo(tile.packets);
      tiles.put(index, tile);
    }
  }

  /** The last part need not give its length. No packet can hold the marker that ends it. */
  private int lengthToEnd() {
    for (Cursor scout = new Cursor(in.data, in.end, in.end); scout.at >= in.at; scout.at--) {
      if (scout.peekShort() == END) {
        return scout.at - in.at;
      }
    }
    allowance.noteCutOff();
    return in.remaining();
  }

  /** Says whether it reached the marker, which stays unread. */
  private boolean readHeader(Cursor from, int until, Settings settings, Bytes packetHeaders) {
    while (from.peekShort() != until && from.remaining() >= 4) {
      allowance.spend(Allowance.OBJECT);
      int marker = from.nextShort();
      int size = from.nextShort() - 2;
      if (marker < 0xff00) {
        throw Cursor.damaged();
      }
      Cursor segment = from.take(size);
      if (segment.remaining() < size) {
        return false;
      }
      if (marker == MAIN_PACKET_HEADERS || marker == TILE_PACKET_HEADERS) {
        segment.nextByte();
        segment.appendTo(packetHeaders);
      } else {
        settings.read(marker, segment);
      }
    }
    return from.peekShort() == until;
  }
}
