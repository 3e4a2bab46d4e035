package io.pdfworks.converters.reading;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.engine.FileType;
import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.prose.Element;
import io.pdfworks.engine.prose.Folio;
import io.pdfworks.engine.prose.Form;
import io.pdfworks.engine.prose.Link;
import io.pdfworks.engine.prose.Look;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Paragraph.Role;
import io.pdfworks.engine.prose.Picture;
import io.pdfworks.engine.prose.Prose;
import io.pdfworks.engine.prose.Run;
import io.pdfworks.engine.prose.Table;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Reads what {@link ProseEncoder} wrote, in the server, where the bytes may be anything. */
@SuppressWarnings("EnumOrdinal") // Both ends run the same jar.
final class ProseDecoder {
  private static final int DEEPEST_HEADING = 6;
  private static final int DEEPEST_LIST = 32;

  private final ByteBuffer in;
  private final Map<Byte, Look> looks = new HashMap<>();
  private long places;

  private ProseDecoder(ByteBuffer in) {
    this.in = in;
  }

  static Prose decode(byte[] bytes) {
    ProseDecoder decoder = new ProseDecoder(ByteBuffer.wrap(bytes));
    return new Prose(
        decoder.text(), decoder.text(), decoder.list(decoder::folio), decoder.in.get() != 0);
  }

  private Folio folio() {
    return new Folio(
        atLeast(1), 0, 0, list(this::element), list(this::paragraph), list(this::paragraph), false);
  }

  private Element element() {
    return switch (in.get()) {
      case ProseEncoder.PARAGRAPH -> paragraph();
      case ProseEncoder.TABLE -> table();
      case ProseEncoder.PICTURE -> picture();
      default -> throw new IllegalArgumentException();
    };
  }

  private Table table() {
    Table table = TableGrid.of(list(this::cell), in.getInt(), in.get() != 0);
    places += (long) table.rows() * table.columns();
    if (places > TableGrid.MOST_PLACES) {
      throw TableGrid.tooLarge();
    }
    return table;
  }

  private Table.Cell cell() {
    return new Table.Cell(
        atLeast(0), atLeast(0), atLeast(1), atLeast(1), list(this::paragraph), null);
  }

  private Picture picture() {
    String description = text();
    List<String> labels = list(this::text);
    byte[] bytes = bytes();
    Picture.Image image = new Picture.Image(FileType.of(bytes), bytes);
    boolean hasPixels = image.type() == FileType.PNG || image.type() == FileType.JPEG;
    return new Picture(description, labels, hasPixels ? () -> image : null, Box.NONE);
  }

  private Paragraph paragraph() {
    Role role = Role.values()[in.get()];
    int stated = in.getInt();
    int level =
        switch (role) {
          case HEADING -> Math.clamp(stated, 1, DEEPEST_HEADING);
          case BULLETED, NUMBERED -> Math.clamp(stated, 1, DEEPEST_LIST);
          default -> 0;
        };
    return new Paragraph(role, level, text(), list(this::run), Form.PLAIN, in.get() != 0, Box.NONE);
  }

  private Run run() {
    return new Run(text(), looks.computeIfAbsent(in.get(), ProseDecoder::look), Link.to(text()));
  }

  private static Look look(byte bits) {
    Set<Look.Trait> traits = EnumSet.allOf(Look.Trait.class);
    traits.removeIf(trait -> (bits & (1 << trait.ordinal())) == 0);
    return Look.of(traits);
  }

  private <T> List<T> list(Supplier<T> part) {
    List<T> items = new ArrayList<>();
    for (int left = in.getInt(); left > 0; left--) {
      items.add(part.get());
    }
    return List.copyOf(items);
  }

  private String text() {
    byte[] bytes = bytes();
    return bytes.length == 0 ? "" : new String(bytes, UTF_8);
  }

  private byte[] bytes() {
    int length = atLeast(0);
    if (length > in.remaining()) {
      throw new IllegalArgumentException();
    }
    byte[] bytes = new byte[length];
    in.get(bytes);
    return bytes;
  }

  private int atLeast(int least) {
    int number = in.getInt();
    if (number < least) {
      throw new IllegalArgumentException();
    }
    return number;
  }
}
