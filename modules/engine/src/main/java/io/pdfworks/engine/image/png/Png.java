package io.pdfworks.engine.image.png;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.frame.FileBytes;
import io.pdfworks.engine.image.frame.Picture;
import io.pdfworks.engine.image.frame.RowPacker;
import io.pdfworks.engine.image.frame.Rows;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Reads and writes PNG files. */
public final class Png {
  private Png() {}

  public static Picture read(FileBytes file, ImageBudget budget) {
    return new PngReader(file, budget).picture();
  }

  /**
   * @param colors gray or RGB, of any depth
   * @param alpha one channel of the same size
   */
  public static byte[] encode(Raster colors, @Nullable Raster alpha) {
    List<Raster> layers = alpha == null ? List.of(colors) : List.of(colors, alpha);
    int samples = colors.channels() + layers.size() - 1;
    // Only plain gray may have fewer than eight bits.
    int bits = samples == 1 ? colors.bits() : Math.max(8, colors.bits());
    Raster shape = RowPacker.shape(colors.width(), colors.height(), samples, bits);
    RowPacker packer = new RowPacker(shape, true);
    byte[] row = new byte[shape.rowBytes()];
    for (int y = 0; y < colors.height(); y++) {
      weave(colors, y, shape, 0, row);
      if (alpha != null) {
        weave(alpha, y, shape, colors.channels(), row);
      }
      packer.add(row);
    }
    byte[] data = packer.finish().data();

    Bytes header = new Bytes(13);
    writeInt(header, colors.width());
    writeInt(header, colors.height());
    header.write(bits);
    header.write(
        (colors.channels() == 3 ? PngHeader.COLOR : 0) | (alpha == null ? 0 : PngHeader.ALPHA));
    header.write(new byte[3]);
    Bytes file = new Bytes(data.length + 64);
    file.writeAscii(PngChunks.SIGNATURE);
    writeChunk(file, "IHDR", header.toArray());
    writeChunk(file, "IDAT", data);
    writeChunk(file, "IEND", new byte[0]);
    return file.toArray();
  }

  /** Puts one row of the layer among the others' samples. */
  private static void weave(Raster layer, int y, Raster shape, int firstChannel, byte[] row) {
    int start = y * layer.rowBytes();
    if (layer.channels() == shape.channels() && layer.bits() == shape.bits()) {
      System.arraycopy(layer.samples(), start, row, 0, row.length);
      return;
    }
    byte[] own = Arrays.copyOfRange(layer.samples(), start, start + layer.rowBytes());
    for (int x = 0; x < layer.width(); x++) {
      for (int channel = 0; channel < layer.channels(); channel++) {
        int value = Rows.get(own, x * layer.channels() + channel, layer.bits());
        Rows.set(
            row,
            x * shape.channels() + firstChannel + channel,
            shape.bits(),
            Rows.rescale(value, layer.bits(), shape.bits()));
      }
    }
  }

  private static void writeChunk(Bytes file, String type, byte[] content) {
    writeInt(file, content.length);
    int start = file.size();
    file.writeAscii(type);
    file.write(content);
    CRC32 checksum = new CRC32();
    checksum.update(file.array(), start, file.size() - start);
    writeInt(file, (int) checksum.getValue());
  }

  private static void writeInt(Bytes out, int value) {
    for (int shift = 24; shift >= 0; shift -= 8) {
      out.write(value >> shift);
    }
  }
}
