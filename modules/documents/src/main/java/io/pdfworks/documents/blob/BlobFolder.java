package io.pdfworks.documents.blob;

import io.pdfworks.platform.PrivateFiles;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/** Blobs in the data folder. */
final class BlobFolder implements BlobStore {
  private final Path folder;

  BlobFolder(Path dataDir) throws IOException {
    this.folder = PrivateFiles.createFolder(dataDir.resolve("blobs"));
  }

  @Override
  public String bucket() {
    return "disk";
  }

  @Override
  public Upload create(String storageKey) throws IOException {
    FileChannel file =
        FileChannel.open(
            folder.resolve(storageKey), StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    OutputStream out = Channels.newOutputStream(file);
    return new Upload() {
      @Override
      public void write(byte[] bytes, int offset, int count) throws IOException {
        out.write(bytes, offset, count);
      }

      @Override
      public void close() throws IOException {
        file.force(true);
        PrivateFiles.syncFolder(folder);
        file.close();
      }

      @Override
      void discard() throws IOException {
        try (file) {
          delete(storageKey);
        }
      }
    };
  }

  @Override
  public FileChannel open(String storageKey) throws IOException {
    return FileChannel.open(folder.resolve(storageKey), StandardOpenOption.READ);
  }

  @Override
  public void delete(String storageKey) throws IOException {
    Files.deleteIfExists(folder.resolve(storageKey));
  }

  @Override
  public List<String> writtenBefore(Instant moment) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .map(Path::toFile)
          .filter(file -> file.lastModified() < moment.toEpochMilli())
          .map(File::getName)
          .toList();
    }
  }

  @Override
  public boolean isUsable() {
    return Files.isDirectory(folder) && Files.isWritable(folder);
  }
}
