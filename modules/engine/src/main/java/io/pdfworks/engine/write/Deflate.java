package io.pdfworks.engine.write;

import com.jcraft.jzlib.Deflater;
import com.jcraft.jzlib.JZlib;
import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.deflate.TightDeflate;
import org.apache.pdfbox.cos.COSName;

/** Compresses in pure Java on both hosts, because zlibs differ in the bytes that they give. */
public enum Deflate {
  /** The page tools should be quick; making a file small is another tool's job. */
  QUICK(JZlib.Z_BEST_SPEED),
  /** For what a tool adds to a file. */
  GOOD(6),
  /** Several per cent smaller than zlib at its best, and several times slower. */
  TIGHT(JZlib.Z_BEST_COMPRESSION) {
    @Override
    public Bytes compress(Bytes data) {
      return TightDeflate.compress(data);
    }
  };

  private final int level;

  Deflate(int level) {
    this.level = level;
  }

  /** Gives zlib's format. */
  public Bytes compress(Bytes data) {
    Bytes out = new Bytes(0);
    out.reserve(data.size() + data.size() / 8 + 128);
    Deflater deflater = new Deflater();
    deflater.init(level);
    deflater.setInput(data.array(), 0, data.size(), false);
    deflater.setOutput(out.array(), 0, out.size());
    if (deflater.deflate(JZlib.Z_FINISH) != JZlib.Z_STREAM_END) {
      throw new IllegalStateException("Deflate outgrew its bound");
    }
    out.truncate(deflater.getNextOutIndex());
    return out;
  }

  public NewStream stream(Bytes data) {
    NewStream stream = new NewStream(compress(data).toArray());
    stream.setItem(COSName.FILTER, COSName.FLATE_DECODE);
    return stream;
  }
}
