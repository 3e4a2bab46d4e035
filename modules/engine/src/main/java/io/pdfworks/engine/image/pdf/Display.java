package io.pdfworks.engine.image.pdf;

import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.Samples;
import java.util.stream.IntStream;

/** Turns samples into gray or RGB of 8 bits, a row at a time. */
final class Display {
  private static final int REMEMBERED_BITS = 14;

  /** A long has room for the samples of this many channels, and for a bit that marks it as used. */
  private static final int MOST_REMEMBERED_CHANNELS = 7;

  private interface RowPainter {
    void paint(byte[] row, byte[] out, int to);
  }

  private final ColorModel model;
  private final Decode decode;
  private final ImageBudget budget;

  Display(ColorModel model, Decode decode, ImageBudget budget) {
    this.model = model;
    this.decode = decode;
    this.budget = budget;
  }

  /** May paint over the samples. */
  Raster of(Raster samples) {
    boolean gray = model.base().kind() == ColorModel.Kind.GRAY;
    int channels = gray ? 1 : 3;
    boolean fits = samples.bits() == 8 && samples.channels() == channels;
    boolean direct = model.kind() == ColorModel.Kind.GRAY || model.kind() == ColorModel.Kind.RGB;
    if (fits && direct && decode.isDefault()) {
      return samples;
    }
    Raster shown = fits ? samples : budget.raster(samples.width(), samples.height(), channels, 8);
    RowPainter painter =
        switch (model.kind()) {
          case GRAY, RGB -> byChannel();
          case CMYK -> printed();
          case LAB, INDEXED, INKS -> model.channels() == 1 ? byTable(gray) : byPixel();
        };
    byte[] row = Samples.newRow(samples, budget);
    for (int y = 0; y < samples.height(); y++) {
      budget.checkpoint();
      Samples.scaleRow(samples, y, row);
      painter.paint(row, shown.samples(), y * shown.rowBytes());
    }
    return shown;
  }

  private RowPainter byChannel() {
    int[] levels = levels();
    int channels = model.channels();
    return (row, out, to) -> {
      for (int channel = 0; channel < channels; channel++) {
        for (int i = channel; i < row.length; i += channels) {
          out[to + i] = (byte) levels[(channel << 8) | (row[i] & 0xff)];
        }
      }
    };
  }

  private RowPainter printed() {
    int[] levels = levels();
    return (row, out, to) -> {
      for (int i = 0; i < row.length; i += 4, to += 3) {
        int cyan = levels[row[i] & 0xff];
        int magenta = levels[256 + (row[i + 1] & 0xff)];
        int yellow = levels[512 + (row[i + 2] & 0xff)];
        put(Cmyk.toRgb(cyan, magenta, yellow, levels[768 + (row[i + 3] & 0xff)]), out, to);
      }
    };
  }

  private RowPainter byTable(boolean gray) {
    int[] colors =
        IntStream.range(0, 256)
            .map(sample -> model.toRgb(new double[] {decode.value(0, sample)}))
            .toArray();
    return (row, out, to) -> {
      for (int x = 0; x < row.length; x++) {
        if (gray) {
          out[to + x] = (byte) colors[row[x] & 0xff];
        } else {
          put(colors[row[x] & 0xff], out, to + 3 * x);
        }
      }
    };
  }

  /** Functions are slow, so the colours seen lately are remembered. */
  private RowPainter byPixel() {
    int channels = model.channels();
    double[] values = new double[channels];
    long[] keys = new long[1 << REMEMBERED_BITS];
    int[] colors = new int[keys.length];
    return (row, out, to) -> {
      for (int at = 0; at < row.length; at += channels, to += 3) {
        long key = 1;
        for (int i = 0; i < channels; i++) {
          key = (key << 8) | (row[at + i] & 0xff);
        }
        int slot = (int) ((key * 0x9e37_79b9_7f4a_7c15L) >>> (64 - REMEMBERED_BITS));
        if (keys[slot] != key || channels > MOST_REMEMBERED_CHANNELS) {
          for (int i = 0; i < channels; i++) {
            values[i] = decode.value(i, row[at + i] & 0xff);
          }
          keys[slot] = key;
          colors[slot] = model.toRgb(values);
        }
        put(colors[slot], out, to);
      }
    };
  }

  /** For each channel and sample, the decoded value as 0..255. */
  private int[] levels() {
    return IntStream.range(0, 256 * model.channels())
        .map(index -> Numbers.toByte(decode.value(index >> 8, index & 0xff)))
        .toArray();
  }

  private static void put(int rgb, byte[] out, int to) {
    out[to] = (byte) (rgb >> 16);
    out[to + 1] = (byte) (rgb >> 8);
    out[to + 2] = (byte) rgb;
  }
}
