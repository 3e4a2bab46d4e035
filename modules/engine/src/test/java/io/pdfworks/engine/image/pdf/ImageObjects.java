package io.pdfworks.engine.image.pdf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.image.Rasters;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HexFormat;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdfparser.PDFStreamParser;

/** Builds streams from PDF's syntax. */
public final class ImageObjects {
  private ImageObjects() {}

  /** In the entries, the names /0, /1 and so on stand for the other streams. */
  public static COSStream stream(String entries, byte[] data, COSStream... others) {
    try {
      COSBase parsed =
          (COSBase)
              new PDFStreamParser(("<<" + entries + ">>").getBytes(ISO_8859_1)).parseNextToken();
      NewStream stream = new NewStream(data);
      stream.addAll((COSDictionary) linked(parsed, others));
      return stream;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static COSStream stream(String entries, String hex, COSStream... others) {
    return stream(entries, HexFormat.of().parseHex(hex.replace(" ", "")), others);
  }

  /** Of one row, and 8 bits unless the entries say otherwise. */
  static PdfImage image(int width, String entries, String hex, COSStream... others) {
    return PdfImage.of(
        stream("/Width " + width + "/Height 1" + entries, hex, others), Rasters.BUDGET);
  }

  private static COSBase linked(COSBase value, COSStream... others) {
    return switch (value) {
      case COSName name when name.getName().matches("\\d") ->
          others[Integer.parseInt(name.getName())];
      case COSArray array ->
          Cos.array(Cos.items(array).stream().map(item -> linked(item, others)).toList());
      case COSDictionary dictionary -> {
        COSDictionary copy = new COSDictionary();
        dictionary.forEach((key, item) -> copy.setItem(key, linked(item, others)));
        yield copy;
      }
      default -> value;
    };
  }
}
