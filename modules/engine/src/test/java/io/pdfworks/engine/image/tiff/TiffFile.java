package io.pdfworks.engine.image.tiff;

import io.pdfworks.engine.Pdf;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** A TIFF spelt out by hand, high bytes first. Every field but a resolution is of 16 bits. */
public final class TiffFile {
  private final SortedMap<Integer, int[]> fields = new TreeMap<>();
  private final List<byte[]> strips = new ArrayList<>();

  public static TiffFile of(int width, int height, int photometric, int samples) {
    int[] bits = IntStream.range(0, samples).map(_ -> 8).toArray();
    return new TiffFile()
        .with(256, width)
        .with(257, height)
        .with(258, bits)
        .with(262, photometric)
        .with(277, samples);
  }

  public TiffFile with(int tag, int... values) {
    fields.put(tag, values);
    return this;
  }

  public TiffFile strip(int... bytes) {
    byte[] strip = new byte[bytes.length];
    IntStream.range(0, bytes.length).forEach(at -> strip[at] = (byte) bytes[at]);
    return strip(strip);
  }

  public TiffFile strip(byte[] bytes) {
    strips.add(bytes);
    return this;
  }

  public static byte[] bytes(TiffFile... pages) {
    ByteBuffer file = ByteBuffer.allocate(1 << 15).put(Pdf.bytes("MM\0*")).putInt(0);
    int link = 4;
    for (TiffFile page : pages) {
      link = page.append(file, link);
    }
    return Arrays.copyOf(file.array(), file.position());
  }

  /** Gives where the link to the next directory stands. */
  private int append(ByteBuffer file, int link) {
    int[] offsets = new int[strips.size()];
    for (int at = 0; at < offsets.length; at++) {
      offsets[at] = file.position();
      file.put(strips.get(at));
    }
    with(273, offsets).with(279, strips.stream().mapToInt(strip -> strip.length).toArray());
    ByteBuffer directory =
        ByteBuffer.allocate(2 + 12 * fields.size()).putShort((short) fields.size());
    fields.forEach((tag, values) -> {
      boolean isRational = tag == 282 || tag == 283;
      ByteBuffer data = ByteBuffer.allocate(isRational ? 8 : Math.max(4, 2 * values.length));
      if (isRational) {
        data.putInt(values[0]).putInt(1);
      } else {
        Arrays.stream(values).forEach(value -> data.putShort((short) value));
      }
      directory
          .putShort(tag.shortValue())
          .putShort((short) (isRational ? 5 : 3))
          .putInt(values.length);
      directory.putInt(data.capacity() == 4 ? data.getInt(0) : file.position());
      file.put(data.array());
    });
    file.putInt(link, file.position()).put(directory.array()).putInt(0);
    return file.position() - 4;
  }
}
