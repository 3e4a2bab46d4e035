package io.pdfworks.converters.reading;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.engine.prose.Element;
import io.pdfworks.engine.prose.Folio;
import io.pdfworks.engine.prose.Link;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Picture;
import io.pdfworks.engine.prose.Prose;
import io.pdfworks.engine.prose.Run;
import io.pdfworks.engine.prose.Table;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;

/** Writes what {@link ProseDecoder} reads. */
@SuppressWarnings("EnumOrdinal") // Both ends run the same jar.
final class ProseEncoder {
  static final int PARAGRAPH = 0;
  static final int TABLE = 1;
  static final int PICTURE = 2;

  private interface Part<T> {
    void write(T item) throws IOException;
  }

  private final DataOutputStream out;

  private ProseEncoder(DataOutputStream out) {
    this.out = out;
  }

  static byte[] encode(Prose prose) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ProseEncoder encoder = new ProseEncoder(new DataOutputStream(bytes));
    encoder.text(prose.title());
    encoder.text(prose.language());
    encoder.list(prose.folios(), encoder::folio);
    encoder.out.writeBoolean(prose.areFoliosApart());
    return bytes.toByteArray();
  }

  private void folio(Folio folio) throws IOException {
    out.writeInt(folio.number());
    list(folio.body(), this::element);
    list(folio.head(), this::paragraph);
    list(folio.foot(), this::paragraph);
  }

  private void element(Element element) throws IOException {
    switch (element) {
      case Paragraph paragraph -> {
        out.write(PARAGRAPH);
        paragraph(paragraph);
      }
      case Table table -> {
        out.write(TABLE);
        list(table.cells(), this::cell);
        out.writeInt(table.headerRows());
        out.writeBoolean(table.continues());
      }
      case Picture picture -> {
        out.write(PICTURE);
        text(picture.description());
        list(picture.labels(), this::text);
        Picture.Image image = picture.pixels() == null ? null : picture.pixels().load();
        bytes(image == null ? new byte[0] : image.bytes());
      }
    }
  }

  private void cell(Table.Cell cell) throws IOException {
    for (int number : new int[] {cell.row(), cell.column(), cell.rowSpan(), cell.columnSpan()}) {
      out.writeInt(number);
    }
    list(cell.paragraphs(), this::paragraph);
  }

  private void paragraph(Paragraph paragraph) throws IOException {
    out.write(paragraph.role().ordinal());
    out.writeInt(paragraph.level());
    text(paragraph.marker());
    list(paragraph.runs(), this::run);
    out.writeBoolean(paragraph.continues());
  }

  private void run(Run run) throws IOException {
    text(run.text());
    out.write(run.look().traits().stream().mapToInt(trait -> 1 << trait.ordinal()).sum());
    text(run.link() instanceof Link.ToAddress address ? address.url() : "");
  }

  private <T> void list(List<T> items, Part<T> part) throws IOException {
    out.writeInt(items.size());
    for (T item : items) {
      part.write(item);
    }
  }

  private void text(String text) throws IOException {
    bytes(text.getBytes(UTF_8));
  }

  private void bytes(byte[] bytes) throws IOException {
    out.writeInt(bytes.length);
    out.write(bytes);
  }
}
