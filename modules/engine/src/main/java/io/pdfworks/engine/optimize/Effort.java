package io.pdfworks.engine.optimize;

import io.pdfworks.engine.write.Deflate;
import java.util.HashMap;
import java.util.Map;
import org.apache.pdfbox.cos.COSStream;

/**
 * Shares out the slow deflater: small streams get it until a file's allowance is spent. A stream
 * keeps what it was first given, so that making it again gives the same bytes.
 */
final class Effort {
  /** About two seconds of work. */
  private static final long ALLOWANCE_BYTES = 8 << 20;

  private static final long LARGEST_STREAM_BYTES = 1 << 20;

  private final Map<COSStream, Deflate> given = new HashMap<>();
  private long spent;

  Deflate forStream(COSStream stream, long decodedBytes) {
    return given.computeIfAbsent(
        stream,
        _ -> {
          boolean affordable = decodedBytes <= LARGEST_STREAM_BYTES && spent < ALLOWANCE_BYTES;
          spent += affordable ? decodedBytes : 0;
          return affordable ? Deflate.TIGHT : Deflate.GOOD;
        });
  }
}
