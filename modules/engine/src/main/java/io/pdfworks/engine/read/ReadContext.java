package io.pdfworks.engine.read;

import io.pdfworks.engine.Limits;
import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.run.Progress;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** What the files of one run share, so that memory does not grow with their number. */
final class ReadContext {
  /** Small, because a file's objects are read all over the place and large blocks thrash. */
  static final int BLOCK_BYTES = 8192;

  private static final int BLOCKS = 2048;
  private static final int NAMES = 4096;
  private static final long OBJECT_STREAM_BYTES = 48L << 20;

  final Limits limits;
  final Progress progress;

  /** Holds the token being read. */
  final Bytes token = new Bytes(256);

  private final long[] blockKeys = new long[BLOCKS];
  private final byte[][] blocks = new byte[BLOCKS][];
  private final byte[][] spellings = new byte[NAMES][];
  private final COSName[] names = new COSName[NAMES];
  private final Map<SourceObject, ObjectStream> objectStreams =
      new LinkedHashMap<>(64, 0.75f, true);
  private long objectStreamBytes;

  ReadContext(Limits limits, Progress progress) {
    this.limits = limits;
    this.progress = progress;
  }

  byte[] block(InputFile file, long index) {
    long key = (long) (file.ordinal() + 1) << 40 | index;
    int slot = (int) ((index + file.ordinal() * 613L) & (BLOCKS - 1));
    if (blockKeys[slot] != key) {
      long start = index * BLOCK_BYTES;
      byte[] block = new byte[(int) Math.min(BLOCK_BYTES, file.length() - start)];
      file.readUncached(start, block, 0, block.length);
      blocks[slot] = block;
      blockKeys[slot] = key;
    }
    return blocks[slot];
  }

  /** PDFBox's own lookup allocates and locks, and names are most of a PDF's tokens. */
  COSName name(byte[] bytes, int start, int end) {
    int hash = 0;
    for (int i = start; i < end; i++) {
      hash = hash * 31 + bytes[i];
    }
    int slot = (hash ^ hash >>> 12) & (NAMES - 1);
    if (!spells(spellings[slot], bytes, start, end)) {
      spellings[slot] = Arrays.copyOfRange(bytes, start, end);
      names[slot] = COSName.getPDFName(spellings[slot]);
    }
    return names[slot];
  }

  ObjectStream objectStream(SourceObject container, Supplier<ObjectStream> decode) {
    ObjectStream stream = objectStreams.get(container);
    if (stream == null) {
      stream = decode.get();
      Iterator<ObjectStream> leastRecent = objectStreams.values().iterator();
      while (objectStreamBytes + stream.bytes() > OBJECT_STREAM_BYTES && leastRecent.hasNext()) {
        objectStreamBytes -= leastRecent.next().bytes();
        leastRecent.remove();
      }
      objectStreams.put(container, stream);
      objectStreamBytes += stream.bytes();
    }
    return stream;
  }

  private static boolean spells(byte @Nullable [] known, byte[] bytes, int start, int end) {
    if (known == null || known.length != end - start) {
      return false;
    }
    for (int i = 0; i < known.length; i++) {
      if (known[i] != bytes[start + i]) {
        return false;
      }
    }
    return true;
  }
}
