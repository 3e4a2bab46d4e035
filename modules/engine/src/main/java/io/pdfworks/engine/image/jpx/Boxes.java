package io.pdfworks.engine.image.jpx;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.image.UnreadableImageException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a JP2 file says round its code stream (annex I). A bare code stream says none of it. */
final class Boxes {
  static final int NO_SPACE = -1;
  private static final int MOST_PALETTE_ENTRIES = 1024;

  /** A channel is a component, either as it is or through a column of the palette. */
  record Source(int component, @Nullable Column column) {}

  @SuppressWarnings("ArrayRecordComponent")
  record Column(int depth, int[] entries) {}

  /**
   * @param type 0 for a colour, 1 or 2 for opacity
   * @param color which one, from 1
   */
  record Role(int channel, int type, int color) {}

  /** The number of a standard colour space. */
  int space = NO_SPACE;

  final List<Role> roles = new ArrayList<>();
  private final List<Column> palette = new ArrayList<>();
  private @Nullable Cursor mapping;
  private final Cursor codestream;

  Boxes(byte[] data) {
    Cursor in = new Cursor(data, 0, data.length);
    codestream = in.peekShort() == Codestream.START ? in : findCodestream(in);
  }

  Cursor codestream() {
    return new Cursor(codestream.data, codestream.at, codestream.end);
  }

  /** Empty if there is no palette. */
  List<Source> paletteSources() {
    List<Source> sources = new ArrayList<>();
    if (mapping == null || palette.isEmpty()) {
      palette.forEach(column -> sources.add(new Source(0, column)));
      return sources;
    }
    Cursor in = new Cursor(mapping.data, mapping.at, mapping.end);
    while (in.remaining() >= 4 && sources.size() < Grid.MOST_COMPONENTS) {
      int component = in.nextShort();
      boolean isDirect = in.nextByte() == 0;
      int column = Math.min(in.nextByte(), palette.size() - 1);
      sources.add(new Source(component, isDirect ? null : palette.get(column)));
    }
    return sources;
  }

  private Cursor findCodestream(Cursor in) {
    while (in.remaining() >= 8) {
      long length = in.nextInt();
      String type = new String(in.data, in.take(4).at, 4, ISO_8859_1);
      long size = length == 1 ? ((in.nextInt() << 32) | in.nextInt()) - 16 : length - 8;
      switch (type) {
        // Writers get its length wrong, and it says itself where it ends.
        case "jp2c" -> {
          return in;
        }
        // The boxes inside it are read as if they followed it.
        case "jp2h" -> {}
        default -> read(type, in.take(length == 0 ? in.remaining() : size));
      }
    }
    throw UnreadableImageException.corrupt("does not start as JPEG 2000 does");
  }

  private void read(String type, Cursor box) {
    switch (type) {
      case "colr" -> {
        if (box.take(3).nextByte() == 1 && space == NO_SPACE) {
          space = (int) box.nextInt();
        }
      }
      case "pclr" -> readPalette(box);
      case "cmap" -> mapping = box;
      case "cdef" -> {
        roles.clear();
        for (int left = Math.min(box.nextShort(), Grid.MOST_COMPONENTS); left > 0; left--) {
          roles.add(new Role(box.nextShort(), box.nextShort(), box.nextShort()));
        }
      }
      default -> {}
    }
  }

  private void readPalette(Cursor box) {
    int entries = box.nextShort();
    int columns = box.nextByte();
    if (entries == 0
        || entries > MOST_PALETTE_ENTRIES
        || columns > Grid.MOST_COMPONENTS
        || !palette.isEmpty()) {
      throw Cursor.damaged();
    }
    for (int i = 0; i < columns; i++) {
      palette.add(new Column(Grid.depth(box.nextByte()), new int[entries]));
    }
    for (int entry = 0; entry < entries; entry++) {
      for (Column column : palette) {
        int value = column.depth > 8 ? box.nextShort() : box.nextByte();
        column.entries[entry] = value & ((1 << column.depth) - 1);
      }
    }
  }
}
