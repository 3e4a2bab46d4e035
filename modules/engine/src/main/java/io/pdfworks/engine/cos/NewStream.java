package io.pdfworks.engine.cos;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSStream;

/** A stream that a tool made. Its data is already encoded as its entries say. */
public final class NewStream extends COSStream {
  private final byte[] data;

  /** Takes the array over. */
  public NewStream(byte[] data) {
    this.data = data;
  }

  public byte[] rawBytes() {
    return data;
  }

  @Override
  public InputStream createRawInputStream() {
    return new ByteArrayInputStream(data);
  }

  @Override
  public long getLength() {
    return data.length;
  }

  @Override
  public boolean hasData() {
    return true;
  }

  /** A stream can only be written as an object of its own. Each call gives another. */
  public COSObject toObject() {
    return new COSObject(this);
  }
}
