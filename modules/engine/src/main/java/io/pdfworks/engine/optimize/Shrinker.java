package io.pdfworks.engine.optimize;

import io.pdfworks.engine.content.Minifier;
import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.read.Filters;
import io.pdfworks.engine.resources.Usage;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** Gives the smallest form of each stream at a quality, and remembers as many as memory allows. */
final class Shrinker {
  private static final long MOST_HELD_BYTES = 64 << 20;

  /** Such a stream is an attachment or a film, and is most likely compressed already. */
  private static final long LARGEST_STREAM_BYTES = 32 << 20;

  private static final int FILTER_ENTRY_BYTES = "/Filter/FlateDecode".length();

  /**
   * @param quality null where it makes no difference
   */
  private record Shrunk(COSStream stream, @Nullable Quality quality) {}

  private final Usage usage;
  private final Fonts fonts;
  private final Images images;
  private final Standards standards;
  private final Effort effort;
  private final Map<COSStream, Shrunk> held = new HashMap<>();
  private long heldBytes;

  Shrinker(Usage usage, Fonts fonts, Images images, Standards standards, Effort effort) {
    this.usage = usage;
    this.fonts = fonts;
    this.images = images;
    this.standards = standards;
    this.effort = effort;
  }

  COSStream at(Quality quality, COSStream stream) {
    boolean isImage = Cos.is(stream, COSName.SUBTYPE, COSName.IMAGE);
    Quality relevant =
        isImage
            ? quality
            : !fonts.has(stream) ? null : quality.isLossless() ? quality : Quality.BALANCED;
    Shrunk known = held.get(stream);
    if (known != null && Objects.equals(known.quality, relevant)) {
      return known.stream;
    }
    heldBytes -= known == null ? 0 : bytesHeldBy(known.stream);
    held.remove(stream);
    // With /F, the data lies in another file.
    COSStream shrunk =
        stream.containsKey(COSName.F)
            ? stream
            : isImage ? images.shrink(stream, quality) : repack(stream, quality);
    if (heldBytes + bytesHeldBy(shrunk) <= MOST_HELD_BYTES) {
      heldBytes += bytesHeldBy(shrunk);
      held.put(stream, new Shrunk(shrunk, relevant));
    }
    return shrunk;
  }

  private static long bytesHeldBy(COSStream stream) {
    return stream instanceof NewStream ? stream.getLength() : 0;
  }

  private COSStream repack(COSStream stream, Quality quality) {
    boolean mustStayPlain =
        standards.isFirstArchival() && Cos.is(stream, COSName.TYPE, COSName.METADATA);
    Bytes data =
        mustStayPlain || stream.getLength() > LARGEST_STREAM_BYTES
            ? null
            : Filters.tryDecodeIntact(stream);
    if (data == null) {
      return stream;
    }
    byte[] font = fonts.reduced(stream, data, !quality.isLossless());
    data =
        font != null
            ? new Bytes(font)
            : usage.isWholeContent(stream) ? Minifier.minify(data) : data;
    NewStream deflated = effort.forStream(stream, data.size()).stream(data);
    NewStream packed =
        data.size() <= deflated.getLength() + FILTER_ENTRY_BYTES
            ? new NewStream(data.toArray())
            : deflated;
    if (cost(packed) >= cost(stream)) {
      return stream;
    }
    Encodings.describeLike(stream, packed);
    if (font != null) {
      packed.setInt(COSName.LENGTH1, font.length);
    }
    return packed;
  }

  private static long cost(COSStream stream) {
    return stream.getLength() + (stream.containsKey(COSName.FILTER) ? FILTER_ENTRY_BYTES : 0);
  }
}
