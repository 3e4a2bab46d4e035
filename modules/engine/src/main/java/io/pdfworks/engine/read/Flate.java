package io.pdfworks.engine.read;

import com.jcraft.jzlib.Inflater;
import com.jcraft.jzlib.JZlib;
import io.pdfworks.engine.cos.Bytes;

/** Inflates with jzlib on both hosts, because zlibs differ in what they make of damaged data. */
final class Flate {
  private static final int HEADER_BYTES = 2;

  private Flate() {}

  /** Skips the zlib header and checksum, which producers get wrong and viewers ignore. */
  static void inflate(Bytes data, Decoded out) {
    if (data.size() <= HEADER_BYTES) {
      return;
    }
    Inflater inflater = new Inflater();
    inflater.init(true);
    inflater.setInput(data.array(), HEADER_BYTES, data.size() - HEADER_BYTES, false);
    byte[] chunk = new byte[Math.min(data.size(), 8192) * 8];
    int status = JZlib.Z_OK;
    while (status == JZlib.Z_OK) {
      inflater.setOutput(chunk);
      status = inflater.inflate(JZlib.Z_NO_FLUSH);
      out.write(chunk, 0, inflater.getNextOutIndex());
    }
    if (status != JZlib.Z_STREAM_END) {
      out.noteDamage();
    }
  }
}
