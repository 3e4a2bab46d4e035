package io.pdfworks.app.services;

import io.pdfworks.platform.PrivateFiles;
import io.pdfworks.platform.Secrets;
import io.pdfworks.platform.SettingException;
import io.pdfworks.platform.Settings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;

/** The data folder, locked to this process. The system lifts the lock however the process ends. */
final class DataFolder implements AutoCloseable {
  private final Path root;
  private final FileChannel lockFile;

  private DataFolder(Path root, FileChannel lockFile) {
    this.root = root;
    this.lockFile = lockFile;
  }

  static DataFolder lock(Path path) throws IOException {
    return tryLock(path)
        .orElseThrow(() ->
            new SettingException(
                Settings.DATA_DIR,
                "("
                    + path
                    + ") is in use by another PDFWorks. Stop that one, or choose another folder."));
  }

  static Optional<DataFolder> tryLock(Path path) throws IOException {
    Path root = (Files.isDirectory(path) ? path : PrivateFiles.createFolder(path)).toRealPath();
    FileChannel lockFile =
        FileChannel.open(root.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    if (!takes(lockFile)) {
      lockFile.close();
      return Optional.empty();
    }
    return Optional.of(new DataFolder(root, lockFile));
  }

  private static boolean takes(FileChannel lockFile) throws IOException {
    try {
      return lockFile.tryLock() != null;
    } catch (OverlappingFileLockException _) {
      return false; // This very process has it.
    }
  }

  Path root() {
    return root;
  }

  Path log(String service) throws IOException {
    return PrivateFiles.createFolder(root.resolve("logs")).resolve(service + ".log");
  }

  /** A service's password, made on first use. */
  String password(String service) throws IOException {
    return PrivateFiles.readOrCreate(passwordFile(root, service), Secrets::newToken);
  }

  static Path passwordFile(Path root, String service) {
    return root.resolve("keys/" + service + "-password");
  }

  @Override
  public void close() {
    try {
      lockFile.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
