package io.pdfworks.engine.image.jpx;

import java.util.ArrayList;
import java.util.List;

/** Hands each packet's bytes to the blocks that its header names (B.10). */
final class PacketReader {
  private static final int PACKET_START = 0xff91;
  private static final int PACKET_START_BYTES = 6;
  private static final int HEADER_END = 0xff92;
  private static final int MOST_EMPTY_PLANES = 300;
  private static final int MOST_LENGTH_BITS = 31;

  private record Piece(Block block, int passes, int length) {}

  private final Cursor bodies;
  private final Cursor headers;
  private final Allowance allowance;
  private final List<Piece> pieces = new ArrayList<>();
  private boolean isCutOff;

  PacketReader(Codestream.TileData tile, Allowance allowance) {
    this.allowance = allowance;
    bodies = Cursor.of(tile.packets());
    headers = tile.packetHeaders().size() > 0 ? Cursor.of(tile.packetHeaders()) : bodies;
  }

  boolean hasMore() {
    return !isCutOff && headers.remaining() > 0;
  }

  void read(Precinct precinct) {
    bodies.take(bodies.peekShort() == PACKET_START ? PACKET_START_BYTES : 0);
    pieces.clear();
    StuffedBits in = new StuffedBits(headers);
    if (in.bit() == 1) {
      precinct.bands(allowance).forEach(band -> readBand(precinct, band, in));
    }
    in.finish();
    headers.take(headers.peekShort() == HEADER_END ? 2 : 0);
    precinct.layersRead++;
    isCutOff = in.overran();
    for (Piece piece : pieces) {
      isCutOff |= piece.length > bodies.remaining();
      if (!isCutOff) {
        deliver(piece, precinct.resolution.style);
      }
    }
    if (isCutOff) {
      allowance.noteCutOff();
    }
  }

  private void readBand(Precinct precinct, Precinct.Blocks band, StuffedBits in) {
    allowance.spend(band.all.length);
    int layer = precinct.layersRead;
    for (int i = 0; i < band.all.length && !in.overran(); i++) {
      Block block = band.all[i];
      int column = i % band.cells.width();
      int row = i / band.cells.width();
      if (block == null
          ? band.firstLayers.read(column, row, layer + 1, in) <= layer
          : in.bit() == 1) {
        if (block == null) {
          int emptyPlanes = band.emptyPlanes.read(column, row, MOST_EMPTY_PLANES, in);
          block = new Block(band.rectOf(column, row), emptyPlanes);
          band.all[i] = block;
        }
        readPieces(block, precinct.resolution.style, in);
      }
    }
  }

  /** There is a length for each segment that the new passes reach into. */
  private void readPieces(Block block, Style style, StuffedBits in) {
    int end = block.passes + passCount(in);
    while (in.bit() == 1 && !in.overran()) {
      block.lengthBits++;
    }
    for (int pass = block.passes; pass < end && !in.overran(); ) {
      int first = pass;
      do {
        pass++;
      } while (pass < end && !style.startsSegment(pass));
      int bits = block.lengthBits + 31 - Integer.numberOfLeadingZeros(pass - first);
      if (bits > MOST_LENGTH_BITS) {
        throw Cursor.damaged();
      }
      pieces.add(new Piece(block, pass - first, in.bits(bits)));
    }
  }

  private void deliver(Piece piece, Style style) {
    Block block = piece.block;
    if (style.startsSegment(block.passes)) {
      block.segmentStarts.add(block.data.size());
    }
    bodies.take(piece.length).appendTo(block.data);
    block.passes += piece.passes;
  }

  /** Each field that is all ones leads on to a longer one. */
  private static int passCount(StuffedBits in) {
    int count = 1;
    for (int bits : new int[] {1, 1, 2, 5}) {
      int more = in.bits(bits);
      count += more;
      if (more < (1 << bits) - 1) {
        return count;
      }
    }
    return count + in.bits(7);
  }
}
