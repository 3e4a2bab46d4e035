package io.pdfworks.engine.image.frame;

import com.jcraft.jzlib.Inflater;
import com.jcraft.jzlib.JZlib;
import io.pdfworks.engine.image.UnreadableImageException;
import java.util.Objects;

/** Inflates zlib's format. */
public final class FlateFeed implements Feed {
  private final Inflater inflater = new Inflater();
  private final Pieces pieces;
  private int status = JZlib.Z_OK;

  public FlateFeed(Pieces pieces) {
    this.pieces = pieces;
    inflater.init();
    // Short of its header, jzlib throws and catches an exception, which is slow in WebAssembly.
    inflater.setInput(Objects.requireNonNullElse(pieces.next(), new byte[0]));
  }

  @Override
  public void fill(byte[] into) {
    if (read(into) < into.length) {
      throw status == JZlib.Z_STREAM_END || status == JZlib.Z_BUF_ERROR
          ? FileBytes.cutOff()
          : UnreadableImageException.corrupt("has damaged pixel data");
    }
  }

  /** Gives how much of the array there was data for. */
  public int read(byte[] into) {
    inflater.setOutput(into);
    while (inflater.getAvailOut() > 0 && status == JZlib.Z_OK) {
      status = inflater.inflate(JZlib.Z_NO_FLUSH);
      byte[] piece = status == JZlib.Z_BUF_ERROR ? pieces.next() : null;
      if (piece != null) {
        inflater.setInput(piece);
        status = JZlib.Z_OK;
      }
    }
    return into.length - inflater.getAvailOut();
  }

  /** Whether nothing follows what was read but a checksum, and that is right. */
  public boolean endsCleanly() {
    return read(new byte[1]) == 0 && status == JZlib.Z_STREAM_END;
  }
}
