package io.pdfworks.engine.read;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.cos.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.filter.FilterFactory;
import org.jspecify.annotations.Nullable;

/**
 * Decodes a stream's data within the size limit. Damaged data gives what came before the damage.
 */
public final class Filters {
  private static final Set<String> IMAGE_FILTERS =
      Set.of("DCTDecode", "DCT", "JPXDecode", "JBIG2Decode", "CCITTFaxDecode", "CCF");

  private Filters() {}

  public static Bytes decode(SourceStream stream) {
    Bytes data = tryDecode(stream);
    return data == null ? new Bytes(0) : data;
  }

  /** Null if a filter is unknown or is one for images. */
  public static @Nullable Bytes tryDecode(COSStream stream) {
    return undo(stream, Integer.MAX_VALUE);
  }

  /** Undoes only the first so many filters, which leaves an image in its own encoding. */
  public static @Nullable Bytes undo(COSStream stream, int count) {
    return undo(stream, count, true);
  }

  /** For whoever will throw the encoded data away: null also if it is damaged. */
  public static @Nullable Bytes tryDecodeIntact(COSStream stream) {
    return undo(stream, Integer.MAX_VALUE, false);
  }

  private static @Nullable Bytes undo(COSStream stream, int count, boolean forgivesDamage) {
    Bytes data = new Bytes(rawBytes(stream));
    List<COSBase> filters = Cos.items(stream.getItem(COSName.FILTER));
    List<COSBase> parameters =
        Cos.items(stream.getDictionaryObject(COSName.DECODE_PARMS, COSName.DP));
    for (int index = 0; index < Math.min(count, filters.size()); index++) {
      String filter = Text.of(filters.get(index));
      COSDictionary settings =
          index < parameters.size()
                  && Cos.resolve(parameters.get(index)) instanceof COSDictionary given
              ? given
              : new COSDictionary();
      Decoded out = Decoded.ofUnknownSize(fileOf(stream), data.size());
      if (!apply(filter, settings, data, out) || (out.isDamaged() && !forgivesDamage)) {
        return null;
      }
      if (!out.isWhole()) {
        out = out.withRoomForAll();
        apply(filter, settings, data, out);
      }
      data = Predictor.undo(out.bytes(), settings);
    }
    return data;
  }

  /** The data as it is stored, but decrypted. The caller may change the array. */
  public static byte[] rawBytes(COSStream stream) {
    return switch (stream) {
      case SourceStream source -> source.rawBytes();
      case NewStream made -> made.rawBytes().clone();
      default -> readAll(stream);
    };
  }

  /** For what is put together from the data of this stream and others. */
  public static void requireWithinLimit(COSStream stream, long size) {
    Decoded.requireWithinLimit(fileOf(stream), size);
  }

  private static byte[] readAll(COSStream stream) {
    try {
      return stream.createRawInputStream().readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static @Nullable InputFile fileOf(COSStream stream) {
    return stream instanceof SourceStream source ? source.file() : null;
  }

  private static boolean apply(String filter, COSDictionary settings, Bytes data, Decoded out) {
    if (filter.equals("FlateDecode") || filter.equals("Fl")) {
      Flate.inflate(data, out);
      return true;
    }
    return !IMAGE_FILTERS.contains(filter) && applyWithPdfBox(filter, settings, data, out);
  }

  private static boolean applyWithPdfBox(
      String name, COSDictionary settings, Bytes data, Decoded out) {
    // The predictor is left out: ours undoes it for every filter, and checks its numbers first.
    COSDictionary parameters = new COSDictionary();
    parameters.setItem(COSName.EARLY_CHANGE, settings.getDictionaryObject(COSName.EARLY_CHANGE));
    COSDictionary description = new COSDictionary();
    description.setName(COSName.FILTER, name);
    description.setItem(COSName.DECODE_PARMS, parameters);
    try {
      FilterFactory.INSTANCE
          .getFilter(name)
          .decode(new ByteArrayInputStream(data.array(), 0, data.size()), out, description, 0);
      return true;
    } catch (IOException e) {
      out.noteDamage();
      return out.bytes().size() > 0;
    }
  }
}
