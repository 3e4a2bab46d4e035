package io.pdfworks.engine.compare;

import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.read.SourceStream;
import io.pdfworks.engine.scene.Paint;
import java.util.zip.CRC32;
import org.apache.pdfbox.cos.COSBase;
import org.jspecify.annotations.Nullable;

/** A running hash of what something looks like. It guards against chance, not against malice. */
final class Fingerprint {
  private long hash;

  Fingerprint add(long value) {
    hash = ((hash ^ (hash >>> 29)) + value + 1) * 0x9e3779b97f4a7c15L;
    return this;
  }

  /** To a tenth of a point. */
  Fingerprint length(double points) {
    return add((long) Math.floor(10 * points + 0.5));
  }

  Fingerprint box(Bounds box) {
    return length(box.left()).length(box.bottom()).length(box.right()).length(box.top());
  }

  Fingerprint paint(Paint paint) {
    return add(paint.rgb()).length(10 * paint.alpha());
  }

  Fingerprint text(String text) {
    for (int at = 0; at < text.length(); at++) {
      add(text.charAt(at));
    }
    return add(text.length());
  }

  /** Of the data as it is stored. */
  Fingerprint data(@Nullable COSBase stream) {
    byte[] bytes = new byte[0];
    if (stream instanceof SourceStream source) {
      bytes = source.rawBytes();
    } else if (stream instanceof NewStream made) {
      bytes = made.rawBytes();
    }
    CRC32 sum = new CRC32();
    sum.update(bytes, 0, bytes.length);
    return add(bytes.length).add(sum.getValue());
  }

  long value() {
    return hash;
  }
}
