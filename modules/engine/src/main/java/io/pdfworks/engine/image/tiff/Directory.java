package io.pdfworks.engine.image.tiff;

import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.image.frame.FileBytes;
import io.pdfworks.engine.image.frame.Frame;
import io.pdfworks.engine.image.frame.Resolution;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** The fields that describe one image of a TIFF or a BigTIFF. Values are read when asked for. */
final class Directory {
  private static final int BIG_TIFF = 43;
  private static final int MOST_FIELDS = 4096;
  private static final int RATIONAL = 5;

  /** The bytes of one value, by its type. */
  private static final int[] SIZES = {1, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4, 1, 1, 8, 8, 8};

  private final FileBytes file;
  private final int offsetBytes;
  private final Map<Integer, Long> fields = new HashMap<>();
  private final long end;

  /** The file is in its own byte order, as {@link #ordered} gives it. */
  Directory(FileBytes file, long position) {
    this.file = file;
    offsetBytes = offsetBytes(file);
    int countBytes = offsetBytes == 8 ? 8 : 2;
    long count = file.number(position, countBytes);
    if (count < 0 || count > MOST_FIELDS) {
      throw UnreadableImageException.corrupt("has a damaged header");
    }
    long at = position + countBytes;
    for (int i = 0; i < count; i++, at += 4 + 2L * offsetBytes) {
      fields.putIfAbsent(file.u16(at), at);
    }
    end = at;
  }

  static FileBytes ordered(FileBytes file) {
    return file.startsWith("II") ? file.littleEndian() : file.bigEndian();
  }

  static long firstPosition(FileBytes file) {
    return file.number(offsetBytes(file), offsetBytes(file));
  }

  FileBytes file() {
    return file;
  }

  /** 0 after the last. */
  long nextPosition() {
    return end == file.length() ? 0 : file.number(end, offsetBytes);
  }

  long count(Tag tag) {
    Long field = fields.get(tag.number());
    return field == null ? 0 : Math.max(0, file.number(field + 4, offsetBytes));
  }

  boolean has(Tag tag) {
    return count(tag) > 0;
  }

  /** The first value, held within what an int can. */
  int get(Tag tag, int fallback) {
    return has(tag) ? (int) Math.max(0, Math.min(at(tag, 0), Integer.MAX_VALUE)) : fallback;
  }

  long at(Tag tag, long index) {
    if (index >= count(tag)) {
      throw UnreadableImageException.corrupt("has a damaged header");
    }
    int size = sizeOf(tag);
    return values(tag).number(index * size, size);
  }

  /** Empty if the field is missing. */
  byte[] bytes(Tag tag) {
    return has(tag) ? values(tag).toArray() : new byte[0];
  }

  int orientation() {
    return get(Tag.ORIENTATION, Frame.UPRIGHT);
  }

  Resolution resolution() {
    double unit =
        switch (get(Tag.RESOLUTION_UNIT, 2)) {
          case 2 -> Resolution.INCH;
          case 3 -> Resolution.CENTIMETRE;
          default -> Resolution.NO_UNIT;
        };
    double across = fraction(Tag.X_RESOLUTION);
    return Resolution.of(across, has(Tag.Y_RESOLUTION) ? fraction(Tag.Y_RESOLUTION) : across, unit);
  }

  private double fraction(Tag tag) {
    if (!has(tag) || typeOf(tag) != RATIONAL) {
      return get(tag, 0);
    }
    return values(tag).u32(0) / (double) Math.max(1, values(tag).u32(4));
  }

  /** Values that fit in place of an offset stand there. */
  private FileBytes values(Tag tag) {
    long slot = fieldOf(tag) + 4 + offsetBytes;
    long length = Math.min(count(tag), Integer.MAX_VALUE) * sizeOf(tag);
    return file.slice(length <= offsetBytes ? slot : file.number(slot, offsetBytes), length);
  }

  private int sizeOf(Tag tag) {
    return typeOf(tag) < SIZES.length ? SIZES[typeOf(tag)] : 1;
  }

  private int typeOf(Tag tag) {
    return file.u16(fieldOf(tag) + 2);
  }

  private long fieldOf(Tag tag) {
    return Objects.requireNonNull(fields.get(tag.number()));
  }

  private static int offsetBytes(FileBytes file) {
    return file.u16(2) == BIG_TIFF ? 8 : 4;
  }
}
