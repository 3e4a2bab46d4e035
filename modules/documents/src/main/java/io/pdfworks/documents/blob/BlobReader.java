package io.pdfworks.documents.blob;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.crypto.tink.subtle.AesGcmHkdfStreaming;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.security.GeneralSecurityException;

/** Decrypts any stretch of a blob. A changed or shortened file fails its read. For one thread. */
public final class BlobReader implements Closeable {
  private final FileChannel file;
  private final SeekableByteChannel plaintext;
  private final int segmentBytes;
  private final int headerBytes;

  BlobReader(FileChannel file, String storageKey, AesGcmHkdfStreaming cipher) throws IOException {
    this.file = file;
    this.segmentBytes = cipher.getPlaintextSegmentSize();
    this.headerBytes = cipher.getCiphertextOffset();
    try {
      this.plaintext = cipher.newSeekableDecryptingChannel(file, storageKey.getBytes(UTF_8));
    } catch (GeneralSecurityException | IOException e) {
      file.close();
      throw new IOException("Cannot decrypt blob " + storageKey, e);
    }
  }

  public void read(long position, byte[] into, int offset, int count) throws IOException {
    ByteBuffer target = ByteBuffer.wrap(into, offset, count);
    plaintext.position(position);
    while (target.hasRemaining()) {
      if (plaintext.read(target) <= 0) {
        throw new EOFException("A blob is shorter than its document");
      }
    }
  }

  /** The whole blob. Closing the stream closes this reader. */
  public InputStream fromStart() throws IOException {
    return Channels.newInputStream(plaintext.position(0));
  }

  /** Where the segment around a position starts. The header takes up part of the first. */
  long segmentStart(long position) {
    return Math.max(0, segmentEnd(position) - segmentBytes);
  }

  long segmentEnd(long position) {
    return ((position + headerBytes) / segmentBytes + 1) * segmentBytes - headerBytes;
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
