package io.pdfworks.engine.tools.render;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.Renderer;
import io.pdfworks.engine.cos.Bytes;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/** Writes into an image's file how many dots go to the inch, which a browser's encoder cannot. */
final class Resolution {
  private static final int PNG_SIGNATURE_BYTES = 8;

  /** A chunk's length, type and checksum. */
  private static final int CHUNK_FRAME_BYTES = 12;

  private static final int JPEG_START_BYTES = 2;

  private Resolution() {}

  static byte[] stated(byte[] file, Renderer.Format format, int dpi) {
    return switch (format) {
      case PNG -> inPng(file, dpi);
      case JPEG -> inJpeg(file, dpi);
    };
  }

  private static byte[] inPng(byte[] png, int dpi) {
    Bytes out = new Bytes(png.length + 32);
    out.write(png, 0, PNG_SIGNATURE_BYTES);
    for (int at = PNG_SIGNATURE_BYTES; at < png.length; ) {
      int length = CHUNK_FRAME_BYTES + ByteBuffer.wrap(png).getInt(at);
      if (!has(png, at + 4, "pHYs")) {
        out.write(png, at, length);
      }
      if (has(png, at + 4, "IHDR")) {
        out.write(physicalSizeChunk(dpi));
      }
      at += length;
    }
    return out.toArray();
  }

  private static byte[] physicalSizeChunk(int dpi) {
    int perMetre = (dpi * 10_000 + 127) / 254;
    byte[] chunk = new byte[CHUNK_FRAME_BYTES + 9];
    ByteBuffer fields = ByteBuffer.wrap(chunk).putInt(9).put("pHYs".getBytes(ISO_8859_1));
    fields.putInt(perMetre).putInt(perMetre).put((byte) 1);
    CRC32 checksum = new CRC32();
    checksum.update(chunk, 4, fields.position() - 4);
    fields.putInt((int) checksum.getValue());
    return chunk;
  }

  private static byte[] inJpeg(byte[] jpeg, int dpi) {
    int rest = JPEG_START_BYTES;
    if (has(jpeg, rest, "\u00ff\u00e0") && has(jpeg, rest + 4, "JFIF\0")) {
      rest += 2 + (ByteBuffer.wrap(jpeg).getShort(rest + 2) & 0xffff);
    }
    // The start of an image, then JFIF 1.01 in 16 bytes, with inches as its unit.
    byte[] start = "\u00ff\u00d8\u00ff\u00e0\0\20JFIF\0\1\1\1".getBytes(ISO_8859_1);
    byte[] out = new byte[start.length + 6 + jpeg.length - rest];
    short noThumbnail = 0;
    ByteBuffer.wrap(out)
        .put(start)
        .putShort((short) dpi)
        .putShort((short) dpi)
        .putShort(noThumbnail)
        .put(jpeg, rest, jpeg.length - rest);
    return out;
  }

  private static boolean has(byte[] file, int at, String text) {
    return new String(file, at, text.length(), ISO_8859_1).equals(text);
  }
}
