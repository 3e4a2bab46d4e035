package io.pdfworks.engine.image.png;

import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.PackedImage;
import io.pdfworks.engine.image.frame.Feed;
import io.pdfworks.engine.image.frame.FileBytes;
import io.pdfworks.engine.image.frame.MaskPacker;
import io.pdfworks.engine.image.frame.Rows;
import org.jspecify.annotations.Nullable;

/**
 * Makes a mask from rows as they pass, by the tRNS chunk: one clear colour, or a palette's
 * opacities.
 */
final class KeyedOpacity implements Feed {
  private final Feed rows;
  private final PngHeader header;
  private final byte[] chunk;
  private final byte[] opacities;
  private final MaskPacker mask;

  KeyedOpacity(Feed rows, PngHeader header, FileBytes chunk, ImageBudget budget) {
    this.rows = rows;
    this.header = header;
    this.chunk = chunk.slice(0, Math.min(chunk.length(), 256)).toArray();
    opacities = Rows.allocate(header.width(), 8, budget);
    mask = new MaskPacker(header.width(), header.height());
  }

  static boolean suits(PngHeader header, FileBytes chunk) {
    return header.has(PngHeader.PALETTE)
        || (!header.has(PngHeader.ALPHA) && chunk.length() == 2L * header.samples());
  }

  @Override
  public void fill(byte[] row) {
    rows.fill(row);
    for (int x = 0; x < opacities.length; x++) {
      opacities[x] = header.has(PngHeader.PALETTE) ? byIndex(row, x) : byColor(row, x);
    }
    mask.add(opacities);
  }

  @Nullable PackedImage finish() {
    return mask.finish();
  }

  private byte byIndex(byte[] row, int x) {
    int index = Rows.get(row, x, header.bits());
    return index < chunk.length ? chunk[index] : (byte) 0xff;
  }

  private byte byColor(byte[] row, int x) {
    int samples = header.samples();
    for (int sample = 0; sample < samples; sample++) {
      int clear = Rows.get(chunk, sample, 16) & ((1 << header.bits()) - 1);
      if (Rows.get(row, x * samples + sample, header.bits()) != clear) {
        return (byte) 0xff;
      }
    }
    return 0;
  }
}
