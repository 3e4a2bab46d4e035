package io.pdfworks.engine.optimize;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.Raster;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/** Turns pixels of few colours into indexes, and indexes back into colours. */
final class Palette {
  /** A power of two, and four times the most colours, so that probes stay short. */
  private static final int SLOTS = 1024;

  private final int[] colors = new int[SLOTS];

  /** Plus one, so that 0 is a free slot. */
  private final int[] indexes = new int[SLOTS];

  private final Bytes table = new Bytes(768);
  private int count;

  private Palette() {}

  /** The pixels themselves where that would not make them smaller. */
  static Pixels index(Pixels pixels, ImageBudget budget) {
    Raster raster = pixels.raster();
    COSBase space = pixels.space();
    if (space == null || raster.bits() != 8 || raster.channels() > 4 || !isPlain(pixels.decode())) {
      return pixels;
    }
    Palette palette = new Palette();
    if (!palette.scan(raster, raster.channels() == 1 ? 16 : 256, null)) {
      return pixels;
    }
    int bits = palette.count <= 2 ? 1 : palette.count <= 4 ? 2 : palette.count <= 16 ? 4 : 8;
    Raster indexed = budget.raster(raster.width(), raster.height(), 1, bits);
    palette.scan(raster, 256, indexed);
    List<COSBase> description =
        List.of(
            COSName.INDEXED,
            space,
            COSInteger.get(palette.count - 1L),
            new COSString(palette.table.toArray()));
    return new Pixels(indexed, Cos.array(description), null);
  }

  /** The raster has 8 bits a sample. Indexes past the table's end take its last colour. */
  static Raster expand(Raster indexed, byte[] table, int channels, ImageBudget budget) {
    Raster raster = budget.raster(indexed.width(), indexed.height(), channels, 8);
    byte[] from = indexed.samples();
    byte[] to = raster.samples();
    int last = table.length / channels - 1;
    for (int pixel = 0, at = 0; at < to.length; pixel++) {
      for (int channel = 0, entry = Math.min(from[pixel] & 0xff, last) * channels;
          channel < channels;
          channel++) {
        to[at++] = table[entry + channel];
      }
    }
    return raster;
  }

  /** Whether the /Decode array, if there is one, leaves samples between 0 and 1 as they are. */
  private static boolean isPlain(@Nullable COSBase decode) {
    List<COSBase> bounds = Cos.items(decode);
    return IntStream.range(0, bounds.size())
        .allMatch(at ->
            Cos.resolve(bounds.get(at)) instanceof COSNumber bound && bound.floatValue() == at % 2);
  }

  /** Gives each colour an index, and writes those if asked. False once there are too many. */
  private boolean scan(Raster raster, int most, @Nullable Raster into) {
    byte[] samples = raster.samples();
    int channels = raster.channels();
    int previous = 0;
    int index = -1;
    for (int y = 0, at = 0; y < raster.height(); y++) {
      int row = into == null ? 0 : y * into.rowBytes();
      for (int x = 0; x < raster.width(); x++, at += channels) {
        int color = 0;
        for (int channel = 0; channel < channels; channel++) {
          color = (color << 8) | (samples[at + channel] & 0xff);
        }
        if (color != previous || index < 0) {
          previous = color;
          index = indexOf(color, samples, at, channels);
          if (index == most) {
            return false;
          }
        }
        if (into != null) {
          int bit = x * into.bits();
          into.samples()[row + (bit >> 3)] |= (byte) (index << (8 - into.bits() - (bit & 7)));
        }
      }
    }
    return true;
  }

  private int indexOf(int color, byte[] samples, int at, int channels) {
    int slot = (color * 0x9e3779b1) >>> 22;
    while (indexes[slot] != 0 && colors[slot] != color) {
      slot = (slot + 1) % SLOTS;
    }
    if (indexes[slot] == 0) {
      colors[slot] = color;
      indexes[slot] = ++count;
      table.write(samples, at, channels);
    }
    return indexes[slot] - 1;
  }
}
