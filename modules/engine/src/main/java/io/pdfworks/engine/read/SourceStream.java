package io.pdfworks.engine.read;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.function.UnaryOperator;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** A stream whose data stays in the input file until somebody asks for it. */
public final class SourceStream extends COSStream implements Sourced {
  private final InputFile file;
  private final Extent extent;
  private final @Nullable UnaryOperator<StreamData> decrypt;
  private final @Nullable SourceObject origin;

  /** Where the data lies in the file. */
  public record Extent(long start, long length) {}

  SourceStream(
      InputFile file,
      COSDictionary entries,
      Extent extent,
      @Nullable UnaryOperator<StreamData> decrypt,
      @Nullable SourceObject origin) {
    this.file = file;
    this.extent = extent;
    this.decrypt = decrypt;
    this.origin = origin;
    addAll(entries);
  }

  @Override
  public InputFile file() {
    return file;
  }

  @Override
  public @Nullable SourceObject origin() {
    return origin;
  }

  @Override
  public SourceStream copy() {
    return new SourceStream(file, this, extent, decrypt, null);
  }

  public Extent extent() {
    return extent;
  }

  public boolean isEncrypted() {
    return decrypt != null;
  }

  /** The data, decrypted but still compressed. */
  public byte[] rawBytes() {
    return data().readAll();
  }

  StreamData data() {
    StreamData stored =
        new StreamData(
            extent.length(),
            (position, into, offset, count) ->
                file.read(extent.start() + position, into, offset, count));
    return decrypt == null ? stored : decrypt.apply(stored);
  }

  @Override
  public InputStream createRawInputStream() {
    return new ByteArrayInputStream(rawBytes());
  }

  @Override
  public long getLength() {
    return extent.length();
  }

  @Override
  public boolean hasData() {
    return true;
  }
}
