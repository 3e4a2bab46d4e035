package io.pdfworks.documents.blob;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;
import java.time.Instant;
import java.util.List;

/** Where encrypted files lie. Nothing that passes through here is plaintext. */
interface BlobStore {
  /** A file on its way in. Once it is closed, it survives a power cut. */
  abstract class Upload extends OutputStream {
    /** In place of closing, or after that has failed. */
    abstract void discard() throws IOException;

    @Override
    public void write(int one) throws IOException {
      write(new byte[] {(byte) one}, 0, 1);
    }

    @Override
    public abstract void write(byte[] bytes, int offset, int count) throws IOException;
  }

  /** What {@code storage_bucket} says of a blob that lies here. */
  String bucket();

  Upload create(String storageKey) throws IOException;

  /**
   * It stays readable to its end, even if it is deleted meanwhile.
   *
   * @throws NoSuchFileException if the store answers, and has no such file
   */
  FileChannel open(String storageKey) throws IOException;

  /** One that is not there is no fault. */
  void delete(String storageKey) throws IOException;

  List<String> writtenBefore(Instant moment) throws IOException;

  /** Drops what broken-off uploads have left that is not listed as a file. */
  default void abortUploadsBegunBefore(Instant moment) throws IOException {}

  boolean isUsable();

  default void close() {}
}
