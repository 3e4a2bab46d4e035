package io.pdfworks.engine.scrub;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.read.Filters;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** The data of streams, for reading as text. */
public final class Streams {
  private Streams() {}

  /** As it is stored, where it cannot be decoded. */
  static Bytes dataOf(COSStream stream) {
    Bytes data = Filters.tryDecode(stream);
    return data == null ? new Bytes(Filters.rawBytes(stream)) : data;
  }

  /** One char for each byte. */
  static String bytesOf(COSStream stream) {
    Bytes data = dataOf(stream);
    return new String(data.array(), 0, data.size(), ISO_8859_1);
  }

  static Slot.Kind kindOf(String textStream) {
    String text = Encodings.readings(textStream).get(0).text().replace("\ufeff", "").trim();
    return text.startsWith("<?xml") || text.startsWith("<body")
        ? Slot.Kind.RICH_TEXT
        : Slot.Kind.TEXT;
  }

  /** The text of a string, a name or a stream. */
  public static String textOf(@Nullable COSBase value) {
    return Cos.resolve(value) instanceof COSStream stream
        ? Text.of(Text.keyToString(bytesOf(stream)))
        : Text.of(value);
  }
}
