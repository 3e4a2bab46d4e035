package io.pdfworks.engine.image.png;

import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.image.frame.FileBytes;
import io.pdfworks.engine.image.frame.Pieces;
import io.pdfworks.engine.image.frame.PlainFeed;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Where a PNG's chunks lie. */
final class PngChunks {
  static final String SIGNATURE = "\u0089PNG\r\n\u001a\n";

  private static final Set<String> WANTED =
      Set.of("IHDR", "PLTE", "tRNS", "pHYs", "iCCP", "eXIf", "acTL");

  /** The length, the type and the checksum. */
  private static final int FRAME_BYTES = 12;

  private final FileBytes file;
  private final Map<String, Long> positions = new HashMap<>();
  private long firstData;
  private long endOfData;
  private long dataBytes;

  /** What follows the pixel data may be missing. */
  PngChunks(FileBytes file, ImageBudget budget) {
    this.file = file;
    for (long at = SIGNATURE.length(); at + 8 <= file.length(); at = after(at)) {
      budget.checkpoint();
      String type = typeAt(at);
      if (type.equals("IDAT") && (firstData == 0 || endOfData == at)) {
        firstData = firstData == 0 ? at : firstData;
        dataBytes += contentAt(at).length();
        endOfData = after(at);
      } else if (type.equals("IEND") || !type.matches("[A-Za-z]{4}") || after(at) > file.length()) {
        break;
      } else if (WANTED.contains(type)) {
        positions.putIfAbsent(type, at);
      }
    }
    if (firstData == 0) {
      throw UnreadableImageException.corrupt("is cut off or damaged before its pixel data");
    }
  }

  @Nullable FileBytes find(String type) {
    Long at = positions.get(type);
    return at == null ? null : contentAt(at);
  }

  FileBytes require(String type) {
    Long at = positions.get(type);
    if (at == null) {
      throw UnreadableImageException.corrupt("has no " + type + " chunk");
    }
    verify(at);
    return contentAt(at);
  }

  /** Finds damage in far less time than inflating would. */
  void verifyData(ImageBudget budget) {
    for (long at = firstData; at < endOfData; at = after(at)) {
      budget.checkpoint();
      verify(at);
    }
  }

  /** The zlib stream that the IDAT chunks make together. */
  Pieces data() {
    return new Pieces() {
      private long at = firstData;
      private Pieces chunk = () -> null;

      @Override
      public byte @Nullable [] next() {
        byte[] piece = chunk.next();
        for (; piece == null && at < endOfData; at = after(at)) {
          chunk = contentAt(at).pieces();
          piece = chunk.next();
        }
        return piece;
      }
    };
  }

  byte[] wholeData(ImageBudget budget) {
    byte[] whole = budget.allocate(dataBytes, byte[]::new);
    new PlainFeed(data()).fill(whole);
    return whole;
  }

  private void verify(long at) {
    CRC32 checksum = new CRC32();
    Pieces pieces = file.slice(at + 4, 4 + file.u32(at)).pieces();
    for (byte[] piece = pieces.next(); piece != null; piece = pieces.next()) {
      checksum.update(piece, 0, piece.length);
    }
    if ((int) checksum.getValue() != (int) file.u32(after(at) - 4)) {
      throw UnreadableImageException.corrupt("is damaged: a checksum in it is wrong");
    }
  }

  private String typeAt(long at) {
    return file.text(at + 4, 4);
  }

  private FileBytes contentAt(long at) {
    return file.slice(at + 8, file.u32(at));
  }

  private long after(long at) {
    return at + FRAME_BYTES + file.u32(at);
  }
}
