package io.pdfworks.engine.image.jpx;

import io.pdfworks.engine.cos.Bytes;
import java.util.ArrayList;
import java.util.List;

/** A code-block's data, gathered from the packets of all layers. */
final class Block {
  final Rect rect;

  /** How many of its band's highest bit planes it does not use. */
  final int emptyPlanes;

  final Bytes data = new Bytes(0);

  /** Where in the data the decoder starts afresh. */
  final List<Integer> segmentStarts = new ArrayList<>(1);

  int passes;

  /** How many bits a packet header spends on the length of one pass. */
  int lengthBits = 3;

  Block(Rect rect, int emptyPlanes) {
    this.rect = rect;
    this.emptyPlanes = emptyPlanes;
  }

  int segmentEnd(int segment) {
    return segment + 1 < segmentStarts.size() ? segmentStarts.get(segment + 1) : data.size();
  }
}
